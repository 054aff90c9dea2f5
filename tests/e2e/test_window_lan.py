"""Finding and joining games across network namespaces on a bridge."""
import json
import socket
import threading
import unittest

from desktop import Lan, Machine, WindowCase, needs
from harness import GAME, Case

DISCOVERY_PORT = 7400


@needs("ip", "unshare", "nsenter")
class GameNight(WindowCase):
    def test_one_key_hosts_one_key_joins_and_a_match_is_played_by_keyboard(self):
        lan = Lan(self)
        machines = [lan.plug(Machine(self, separate=True), f"192.168.7.{number}") for number in (1, 2, 3)]
        host = self.window("Ada", machine=machines[0], env={**self.rules, "MAZERACE_ROUNDS": "2",
                                                            "MAZERACE_FINISH_MS": "600000"})
        guests = [self.window("Bo", machine=machines[1]), self.window("Cy", machine=machines[2])]
        everybody = [host, *guests]

        host.wait_caption("Main menu")
        host.press("Return")
        for guest, keys in zip(guests, (["1"], ["Right", "Return"])):
            guest.wait_caption("Main menu (1 game found)")
            guest.press(*keys)
        for window in everybody:
            window.wait_caption("Lobby (3 racers)")

        for _ in range(2):
            host.press("Return")
            for window in reversed(everybody):
                window.set_off()
                window.wait_caption(("Watching", "Results"))
                window.xdotool("keyup", "Up")
            for window in everybody:
                window.wait_caption("Results: Cy wins")
        host.press("Return")
        for window in everybody:
            self.assertIn("Cy", window.wait_caption("Podium"))


@needs("ip", "unshare", "nsenter")
class Finding(Case):
    def setUp(self):
        super().setUp()
        self.host, self.guest = Machine(self, separate=True), Machine(self, separate=True)

    def join_both(self, name, subnet):
        lan = Lan(self, name)
        lan.plug(self.host, f"{subnet}.1")
        lan.plug(self.guest, f"{subnet}.2")

    def listed(self):
        return [game["address"] for game in json.loads(self.guest.run(GAME, "servers", "--json").stdout)]

    def test_a_probe_that_fails_on_one_interface_still_goes_out_on_the_next(self):
        Lan(self, "vpn").plug(self.guest, "10.8.0.2")
        self.guest.ip("route replace prohibit 10.8.0.255 table local")
        self.assertNotEqual(self.guest.ip("route get 10.8.0.255", status=None).returncode, 0)
        self.join_both("wifi", "192.168.7")
        server = self.server(prefix=self.host.prefix)
        self.assertEqual(self.listed(), [f"192.168.7.1:{server.port}"])

    def test_a_server_on_two_networks_is_one_row(self):
        self.join_both("wire", "192.168.7")
        self.join_both("wifi", "192.168.8")
        server = self.server(prefix=self.host.prefix)
        self.assertIn(self.listed(), [[f"192.168.{subnet}.1:{server.port}"] for subnet in (7, 8)])

    def test_a_server_in_a_container_is_listed_at_the_address_that_answered(self):
        for name, machine, subnet in (("inner", self.host, "172.17.0"), ("outer", self.guest, "192.168.7")):
            lan = Lan(self, name)
            lan.plug(machine, f"{subnet}.2")
            lan.switch.ip(f"address add {subnet}.1/24 broadcast + dev {name}")
        server = self.server(prefix=self.host.prefix)

        with socket.socket(type=socket.SOCK_DGRAM) as outside, socket.socket(type=socket.SOCK_DGRAM) as inside:
            outside.bind(("", DISCOVERY_PORT))
            inside.connect(("172.17.0.2", DISCOVERY_PORT))

            def publish_port():
                probe, asker = outside.recvfrom(2000)
                inside.send(probe)
                outside.sendto(inside.recv(2000), asker)

            threading.Thread(target=publish_port, daemon=True).start()
            self.assertEqual(self.listed(), [f"192.168.7.1:{server.port}"])

    def test_localhost_reaches_a_server_that_listens_on_its_second_address(self):
        hosts = self.folder / "hosts"
        hosts.write_text("::1 localhost\n127.0.0.1 localhost\n")
        with_hosts = ["unshare", "--mount", "sh", "-c", 'mount --bind "$0" /etc/hosts && exec "$@"', hosts]
        resolved = self.run_program(*with_hosts, "getent", "ahosts", "localhost", status=None)
        if not resolved.stdout.startswith("::1"):
            self.skipTest(f"localhost cannot be made to resolve to ::1 first: {resolved.stderr}")
        server = self.server("--bind", "127.0.0.1", "--name", "Attic")
        status = self.run_program(*with_hosts, GAME, "status", f"localhost:{server.port}", "--json")
        self.assertEqual(json.loads(status.stdout)["name"], "Attic")


if __name__ == "__main__":
    unittest.main()
