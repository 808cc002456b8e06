"""A real nginx with TLS, set up as docs/hosting.md says, and a real PgBouncer."""

import os
import re
import shutil
import socket
import ssl
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import trustme

from tests.support.processes import Program, free_port

HOSTING = Path(__file__).parents[2] / "docs/hosting.md"


def _program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")


class Nginx(Program):
    """It has a port for each kind of login. `upstreams` takes the port of the playground behind each."""

    def __init__(self, folder, passwords):
        super().__init__(folder / "nginx.log")
        self._folder, self._passwords, authority = folder, passwords, trustme.CA()
        authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(folder / "tls.pem")
        self.authority = folder / "authority.pem"
        authority.cert_pem.write_to_path(self.authority)
        self.trust = ssl.create_default_context()
        authority.configure_trust(self.trust)
        self._ports = {login: free_port() for login in ("accounts", "proxy")}
        self.urls = {login: f"https://localhost:{port}" for login, port in self._ports.items()}
        self.upstreams = {}

    def launch(self):
        folder = self._folder
        location, login = re.findall(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)
        outside, inside = login.replace("/etc/nginx/", f"{folder}/").split("\n\n")
        locations = {"accounts": location, "proxy": location.replace('proxy_set_header X-Forwarded-User "";', inside)}
        servers = "".join(
            f"server {{ listen 127.0.0.1:{self._ports[name]} ssl;\n{locations[name].replace('8000', str(port))}}}\n"
            for name, port in self.upstreams.items()
        )
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};\n" for kind in kinds)
        (folder / "playground.htpasswd").write_text("".join(f"{n}:{{PLAIN}}{p}\n" for n, p in self._passwords.items()))
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
            f"http {{ access_log off; ssl_certificate tls.pem; ssl_certificate_key tls.pem;\n"
            f"{scratch}{outside}\n{servers}}}"
        )
        self.spawn([_program("nginx"), "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"])

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._ports["proxy"])):
            return True


class PgBouncer(Program):
    """In transaction mode, and each transaction gets another session than the last."""

    def __init__(self, folder, postgres, database):
        super().__init__(folder / "pgbouncer.log")
        self._postgres, self._database, self.port = postgres, database, free_port()
        self.url = f"postgres://playground@127.0.0.1:{self.port}/{database}"

    def launch(self):
        self._folder = tempfile.TemporaryDirectory()
        os.chmod(self._folder.name, 0o755)  # it refuses to run as root
        settings = Path(self._folder.name, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n{self._database} = host=127.0.0.1 port={self._postgres.port} user=playground\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 3\n"
        )
        settings.chmod(0o644)
        self.spawn([_program("pgbouncer"), settings], cwd="/", **({"user": "nobody"} if os.geteuid() == 0 else {}))

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
