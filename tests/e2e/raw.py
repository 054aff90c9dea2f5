"""Plain sockets to a server under test: a bare client, and a proxy that delays."""
import json
import queue
import socket
import threading
import time


def frame(kind, payload):
    length, prefix = len(payload) + 1, b""
    while length > 127:
        prefix += bytes([length & 127 | 128])
        length >>= 7
    return prefix + bytes([length, kind]) + payload


def message(**fields):
    return frame(1, json.dumps(fields).encode())


def joining(**fields):
    return message(type="hello", protocol=1) + message(type="join", **fields)


PING = frame(3, b"\0\0")


def connect(port, source="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", port), timeout=60, source_address=(source, 0))


def next_message(connection, *types):
    """Reads up to the next JSON message of one of these types."""
    while True:
        length, shift = 0, 0
        while True:
            (byte,) = connection.recv(1)
            length |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                break
        body = b""
        while len(body) < length:
            part = connection.recv(length - len(body))
            assert part, "the connection closed in mid-frame"
            body += part
        if body[0] == 1 and (found := json.loads(body[1:]))["type"] in types:
            return found


def report(connection):
    connection.sendall(message(type="hello", protocol=1) + message(type="status"))
    return next_message(connection, "report")


class DelayProxy:
    """Passes connections on to a port on loopback, each way after `delay` seconds."""

    def __init__(self, port, delay):
        self.target, self.delay, self.sockets = port, delay, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.spawn(self.accept)

    @staticmethod
    def spawn(work, *arguments):
        def until_closed():
            try:
                work(*arguments)
            except OSError:
                pass
        threading.Thread(target=until_closed, daemon=True).start()

    def accept(self):
        while True:
            near, far = self.listener.accept()[0], connect(self.target)
            for source, sink in ((near, far), (far, near)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                line = queue.Queue()
                self.spawn(self.take, source, line)
                self.spawn(self.give, line, sink)
            self.sockets += [near, far]

    def take(self, source, line):
        try:
            while data := source.recv(65536):
                line.put((time.monotonic() + self.delay, data))
        finally:
            line.put((0, b""))

    @staticmethod
    def give(line, sink):
        while (item := line.get())[1]:
            time.sleep(max(item[0] - time.monotonic(), 0))
            sink.sendall(item[1])
        sink.shutdown(socket.SHUT_WR)

    def cut(self):
        """Breaks every connection so far."""
        for _ in range(len(self.sockets)):  # not those that come back meanwhile
            with self.sockets.pop(0) as connection:
                try:
                    connection.shutdown(socket.SHUT_RDWR)
                except OSError:
                    pass

    def close(self):
        self.cut()
        self.listener.close()
