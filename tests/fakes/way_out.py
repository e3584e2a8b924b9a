"""What may stand between the bot and a stand-in: TLS, and a proxy. Both stay on loopback."""

import asyncio
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress


def certificate_in(folder):
    """A self-signed one for 127.0.0.1. Returns its file, and a server's context that shows it."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    rest = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *rest], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context


@asynccontextmanager
async def behind_tls(fake, context):
    """Yields the host at which the stand-in speaks HTTPS."""

    async def serve(reader, writer):
        await _join(reader, writer, fake.host)

    async with _listening(serve, context) as host:
        yield host


@asynccontextmanager
async def proxy(tunnels):
    """Yields its host, and adds the head of each CONNECT to `tunnels`."""

    async def serve(reader, writer):
        tunnels.append(head := (await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await _join(reader, writer, head.split()[1])

    async with _listening(serve) as host:
        yield host


@asynccontextmanager
async def _listening(serve, context=None):
    server = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=context)
    try:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()


async def _join(reader, writer, host):
    async def pump(source, sink):
        try:
            while data := await source.read(65536):
                sink.write(data)
        finally:
            sink.close()

    name, port = host.split(":")
    assert name == "127.0.0.1"
    far_reader, far_writer = await asyncio.open_connection(name, port)
    with suppress(OSError, asyncio.CancelledError):
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))
