#include "protocol/address.h"
#include "tests/unit/check.h"

TEST(addresses_work_as_people_type_them)
{
    static const struct {
        const char *typed, *host;
        int port;
    } cases[] = {
        {"192.168.1.20", "192.168.1.20", 7400},
        {" 192.168.1.20 : 7401\r\n", "192.168.1.20", 7401},
        {"192.168.001.020.", "192.168.1.20", 7400},
        {"１９２．１６８．１．２：８０", "192.168.1.2", 80},
        {"\xef\xbb\xbf"
         "ada-laptop.local",
         "ada-laptop.local", 7400},
        {"tcp://Host:1/", "Host", 1},
        {"::1", "::1", 7400},
        {"[::1]", "::1", 7400},
        {"[ fe80::1%eth0 ]:65535", "fe80::1%eth0", 65535},
        {"::ffff:10.0.0.1", "::ffff:10.0.0.1", 7400},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Address address, again;
        Error error;
        if (!address_parse(cases[i].typed, &address, &error))
            fail_msg("%s", error.text);
        assert_string_equal(address.host, cases[i].host);
        assert_int_equal(address.port, cases[i].port);

        char text[ADDRESS_SIZE];
        address_format(text, sizeof text, address.host, address.port);
        assert_true(address_parse(text, &again, &error));
        assert_string_equal(again.host, address.host);
        assert_int_equal(again.port, address.port);
    }
}

TEST(what_is_no_address_is_told_why)
{
    static const char *const cases[][2] = {
        {"  ", "no address"},
        {":7400", "no address"},
        {"192.168.1", "four numbers"},
        {"192.168.1.256", "four numbers"},
        {"1.2.3.4.5", "four numbers"},
        {"192,168,1,2", "','"},
        {"host 7400", "a space"},
        {"host:", "port"},
        {"host:65536", "65535"},
        {"host:-1", "port"},
        {"host:74o0", "74o0"},
        {"[::1", "[::1]:7400"},
        {"[::1]7400", "[::1]:7400"},
        {"[f:1]", "brackets"},
        {"host:1:2", "more than one colon"},
        {"1.2.3.4:5:6", "more than one colon"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        if (address_parse(cases[i][0], &address, &error))
            fail_msg("took %s", cases[i][0]);
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_long_address_is_refused_rather_than_cut)
{
    char typed[2000];
    for (size_t length = 256; length < sizeof typed; length++) {
        memset(typed, 'a', length);
        typed[length] = '\0';
        if (length > 600)
            memcpy(typed + 550, "://", 3);
        Address address;
        Error error;
        assert_false(address_parse(typed, &address, &error));
        assert_contains(error.text, "too long");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_work_as_people_type_them),
        cmocka_unit_test(what_is_no_address_is_told_why),
        cmocka_unit_test(a_long_address_is_refused_rather_than_cut),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
