/* Which addresses count as the LAN. Nothing here opens a socket. */
#include "server/net/peer.h"
#include "tests/unit/check.h"

static Peer peer_at(const char *ip)
{
    struct sockaddr_storage address;
    assert_int_equal(strchr(ip, ':') ? uv_ip6_addr(ip, 1, (void *)&address) : uv_ip4_addr(ip, 1, (void *)&address), 0);
    return peer_of((struct sockaddr *)&address);
}

TEST(private_link_local_and_shared_addresses_are_local)
{
    static const char *const ips[] = {"10.255.0.1",  "172.16.0.1",     "172.31.255.255",  "192.168.0.1",
                                      "169.254.1.1", "100.64.0.1",     "100.127.255.255", "fe80::1",
                                      "fd12::1",     "::ffff:10.0.0.1"};
    for (size_t i = 0; i < COUNT_OF(ips); i++)
        assert_true(peer_at(ips[i]).local && !peer_at(ips[i]).loopback);
    assert_true(peer_at("127.8.8.8").loopback && peer_at("::1").loopback && peer_at("::ffff:127.0.0.1").local);
}

TEST(their_neighbours_are_not)
{
    static const char *const ips[] = {"11.0.0.1",           "172.15.255.255", "172.32.0.1",  "192.169.0.1",
                                      "100.63.255.255",     "100.128.0.1",    "2001:db8::1", "fec0::1",
                                      "::ffff:203.0.113.9", "::10.0.0.1"};
    for (size_t i = 0; i < COUNT_OF(ips); i++)
        assert_false(peer_at(ips[i]).local);
}

TEST(an_ipv4_peer_is_the_same_on_an_ipv6_socket)
{
    Peer plain = peer_at("10.0.0.1"), mapped = peer_at("::ffff:10.0.0.1");
    assert_memory_equal(plain.ip, mapped.ip, IP_BYTES);
    assert_string_equal(mapped.text, "10.0.0.1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(private_link_local_and_shared_addresses_are_local),
        cmocka_unit_test(their_neighbours_are_not),
        cmocka_unit_test(an_ipv4_peer_is_the_same_on_an_ipv6_socket),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
