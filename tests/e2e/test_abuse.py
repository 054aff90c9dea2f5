"""A server among badly behaved clients, and under churn. MAZERACE_SOAK_SECONDS lengthens the soak."""
import os
import random
import signal
import threading
import time
import unittest

import raw
from harness import QUICK, Case, wait_for

# AddressSanitizer sets freed memory aside, which would read as growth.
NO_QUARANTINE = {"ASAN_OPTIONS": "quarantine_size_mb=1"}


def mischief(kind, chance):
    """What a client of this kind sends first, and then ten times a second."""
    watch = raw.joining(role="spectator")
    return [
        (raw.joining()[:9], b""),  # stalls in mid-frame
        (watch, raw.PING + raw.message(type="chat", text="🐍" * 200)),  # never reads, and makes noise for the rest
        (watch, raw.PING * 2000),  # floods
        (raw.joining(room="other"), raw.frame(2, b"\1\0\0\6") * 9),  # mashes keys as fast as is allowed
        (chance.randbytes(3000), chance.randbytes(3000)),
    ][kind % 5]


class Abuse(Case):
    def race(self, troublemakers):
        server = self.server("--size", "21x15", "--seed", "5", "--rounds", "1", "--min-players", "3", env=NO_QUARANTINE)
        chance, over = random.Random(1), threading.Event()
        connections, peak_kb = [None] * troublemakers, [server.memory_kb()]

        def make_trouble():
            for _ in range(600):
                for index, connection in enumerate(connections):
                    first, again = mischief(index, chance)
                    try:
                        if connection:
                            connection.send(again)
                        else:
                            connections[index] = connection = raw.connect(server.port)
                            connection.setblocking(False)
                            connection.send(first)
                    except BlockingIOError:
                        pass
                    except OSError:
                        connections[index] = connection and connection.close()
                peak_kb.append(server.memory_kb())
                if over.wait(0.1):
                    break
            for connection in filter(None, connections):
                connection.close()

        thread = threading.Thread(target=make_trouble)
        thread.start()
        self.addCleanup(thread.join)
        self.addCleanup(over.set)
        wait_for(lambda: peak_kb[1:], "the troublemakers to connect")
        self.bots(server.address, "--count", "3", "--skill", "perfect")
        results = server.wait_event("round_end", room="main")["results"]
        self.assertEqual(server.events("drop", name="Bot 1"), [])
        runs = sorted((result["name"], result["ticks"], result["steps"]) for result in results)
        return runs, max(peak_kb) - peak_kb[0]

    def test_200_troublemakers_cost_the_racers_nothing(self):
        quiet, _ = self.race(0)
        noisy, growth_kb = self.race(200)
        print(f"the server grew by {growth_kb} KB")
        self.assertEqual(noisy, quiet)
        self.assertLess(growth_kb, 64 << 10)

    def test_churn_leaves_memory_and_descriptors_flat(self):
        seconds = min(int(os.environ.get("MAZERACE_SOAK_SECONDS", 8)), 3600)
        server = self.server(*QUICK, "--room-size", "4", "--min-players", "2", "--rounds", "2", "--finish-ms", "1000",
                             env=NO_QUARANTINE)
        proxy = raw.DelayProxy(server.port, 0)
        self.addCleanup(proxy.close)
        chance, samples = random.Random(2), []
        steady = self.bots(proxy.address, "--count", "8", "--room", "steady", "--skill", "hard")
        server.wait_event("round_end")
        for _ in range(seconds):
            visitors = self.bots(server.address, "--count", "6", *(["--watch"] if chance.random() < 0.3 else []))
            time.sleep(1)
            samples.append((server.memory_kb(), server.descriptors()))
            visitors.stop(signal.SIGKILL if chance.random() < 0.3 else signal.SIGTERM)
            if chance.random() < 0.3:
                proxy.cut()
            self.assertTrue(steady.running(), steady.errors)

        middle, last = samples[seconds // 4:seconds // 2], samples[-seconds // 4:]
        (memory_before, descriptors_before), (memory, descriptors) = (map(max, zip(*part)) for part in (middle, last))
        print(f"{len(server.events('round_end'))} rounds, {len(server.events('join'))} joins, "
              f"{len(server.events('resume'))} resumes: {memory_before} KB, then {memory} KB; "
              f"{descriptors_before} descriptors, then {descriptors}")
        self.assertTrue(server.events("resume"))
        self.assertLess(memory, memory_before * 1.1 + (0 if seconds >= 240 else 8 << 10))  # caches take minutes to fill
        self.assertLess(descriptors, descriptors_before + 16)


if __name__ == "__main__":
    unittest.main()
