"""Where the server listens, and whose requests it takes."""

from __future__ import annotations

import errno
import os
import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr

from ..errors import PytracksError

LOOPBACK = "127.0.0.1"

# Typed on a phone, so without letters that look alike. Fourteen of them make 69 bits.
_SECRET_LETTERS, _SECRET_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 14


@dataclass(frozen=True)
class Access:
    """The names that the server goes by, the likeliest first, and the secret that each path starts with, if any."""

    names: tuple[str, ...]
    port: int
    secret: str = ""

    @classmethod
    def of(cls, host: str | None, bound: str, port: int) -> Access:
        """For a server that was asked to listen on `host`, which turned out to be the address `bound`."""
        if host is None:
            return cls((LOOPBACK, "localhost"), port)
        secret = "".join(secrets.choice(_SECRET_LETTERS) for _ in range(_SECRET_LENGTH))
        address = ip_address(bound)
        names = _own_addresses(address.version) if address.is_unspecified else [host.lower(), bound]
        return cls(tuple(dict.fromkeys(f"[{name}]" if ":" in name else name for name in names)), port, secret)

    @property
    def addresses(self) -> list[str]:
        """What to open in a browser."""
        names = self.names if self.secret else self.names[:1]
        return [f"http://{name}:{self.port}{self.root}" for name in names]

    @property
    def root(self) -> str:
        return f"/{self.secret}/" if self.secret else "/"

    def refusal(self, host: str, origin: str | None, path: str) -> str | None:
        """Why a request is not to be answered, or None if it is.

        Another site can point a name of its own at this machine, but cannot choose the Host that a browser then sends.
        """
        hosts = [f"{name}:{self.port}" for name in self.names] + (list(self.names) if self.port == 80 else [])
        if host.lower() not in hosts:
            return "This server does not go by that name. Open the address that pytracks printed."
        if origin is not None and origin.lower() != f"http://{host.lower()}":
            return "This server takes requests only from its own page."
        if not secrets.compare_digest(f"{path}/"[: len(self.root)].encode(errors="replace"), self.root.encode()):
            return "This address lacks the server's secret. Open the one that pytracks last printed: your work is kept."
        return None


def listen(host: str | None, port: int) -> socket.socket:
    name = LOOPBACK if host is None else host
    try:
        family, *_, address = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise PytracksError(f"cannot listen on {name!r}: it is not an address, or a name that is known") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "If pytracks is running already, use that one; if not, choose another port with --port"
            raise PytracksError(f"port {port} is in use. {advice}") from None
        raise PytracksError(f"cannot listen on {name}, port {port}: {os.strerror(error.errno or 0)}") from None
    # Otherwise the body of a reply can wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _own_addresses(version: int) -> list[str]:
    """This machine's addresses, with those that others can reach first."""
    listed = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in listed]
    usable = [address for address in addresses if address.version == version and not address.is_link_local]
    return [str(address) for address in sorted(usable, key=lambda address: address.is_loopback)]
