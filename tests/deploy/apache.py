"""Apache as a shared host that allows only an .htaccess, as a virtual host, and with Passenger."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests import needs
from tests.deploy import checkout
from tests.deploy.hosting import CERTIFICATES, Site, free_ports, running, self_signed

MODULE_FOLDER = Path("/usr/lib/apache2/modules")
MODULES = {"mpm_event", "authz_core", "alias", "autoindex", "deflate", "dir", "env", "filter", "mime"}
MODULES |= {"headers", "negotiation", "rewrite", "wsgi"}

SERVER = """
ServerRoot {folder}
DefaultRuntimeDir {folder}
PidFile {folder}/apache.pid
ErrorLog {folder}/error.log
ServerName 127.0.0.1
User {user}
Group #65534
TypesConfig /etc/mime.types
# One process, so that the hall is loaded once.
StartServers 1
ServerLimit 1
MaxRequestWorkers 25
MinSpareThreads 1
<Directory />
    Require all denied
</Directory>
"""

SHARED_HOST = """
Listen 127.0.0.1:{port}
DocumentRoot {root}
<Directory {root}>
    Require all granted
    Options Indexes FollowSymLinks MultiViews
    AllowOverride FileInfo Indexes Options=ExecCGI,Indexes,MultiViews
</Directory>
"""

PASSENGER_HOST = """
PassengerRoot /usr/lib/ruby/vendor_ruby/phusion_passenger/locations.ini
PassengerInstanceRegistryDir {folder}
PassengerDisableSecurityUpdateCheck on
PassengerDisableAnonymousTelemetry on
PassengerDefaultUser {user}
PassengerLoadShellEnvvars off
"""

PANEL = """
<Location /spiele>
    PassengerAppRoot {home}
    PassengerBaseURI /spiele
    PassengerPython {python}
</Location>
"""


@contextmanager
def apache(folder, port, configuration, modules):
    program = needs.program("apache2")
    if "passenger" in modules and not (MODULE_FOLDER / "mod_passenger.so").exists():
        needs.missing("Passenger")
    if not (MODULE_FOLDER / f"mod_wsgi.so-{checkout.PYTHON}").exists():
        needs.missing(f"mod_wsgi for Python {checkout.PYTHON}")
    loads = "".join(f"LoadModule {name}_module {MODULE_FOLDER}/mod_{name}.so\n" for name in sorted(modules))
    server = SERVER.format(folder=folder, user=checkout.WEB_USER)
    (folder / "apache.conf").write_text(loads + server + configuration)
    checkout.publish(folder)
    with running([program, "-f", folder / "apache.conf", "-DFOREGROUND"], port, folder):
        yield
    assert "sending a SIGKILL" not in (folder / "error.log").read_text(), "a process of Apache's hung at exit"


@contextmanager
def shared_host(packages, prefix="", without=()):
    """mod_wsgi as it comes: inside Apache's own processes, in a sub-interpreter."""
    with checkout.public_folder() as folder:
        (port,) = free_ports(1)
        root = folder / "www"
        home = checkout.install(root / prefix.lstrip("/"), packages)
        (home / ".htaccess").write_text(checkout.adapted("deploy/htaccess", {"80|443": port}))
        with apache(folder, port, SHARED_HOST.format(port=port, root=root), MODULES - set(without)):
            yield Site(f"http://127.0.0.1:{port}{prefix}", home / "baza", folder)


@contextmanager
def virtual_host(packages):
    with checkout.public_folder() as folder:
        plain, secure, duel_port = free_ports(3)
        home = checkout.install(folder / "bande", packages)
        (home / "deploy/htaccess").write_text(checkout.adapted("deploy/htaccess", {"80|443": secure}))
        data = folder / "data"
        for path in (data, folder / "www"):
            path.mkdir()
        checkout.give_to_web_user(data)
        tls = self_signed(folder)
        replacements = {
            "*:80>": f"*:{plain}>",
            "*:443>": f"*:{secure}>",
            CERTIFICATES: folder,
            "/opt/bande": home,
            "/var/lib/bande": data,
            "/var/www/html": folder / "www",
            "127.0.0.1:8001": f"127.0.0.1:{duel_port}",
            "user=bande": f"user={checkout.WEB_USER}",
        }
        server = (
            f"Listen 127.0.0.1:{plain}\nListen 127.0.0.1:{secure} https\nWSGISocketPrefix {folder}/wsgi\n"
        )
        server += f"<Directory {folder}/www>\nRequire all granted\n</Directory>\n"
        configuration = server + checkout.adapted("deploy/apache.conf", replacements)
        with apache(folder, secure, configuration, MODULES | {"proxy", "proxy_http", "ssl"}):
            url, plain_url = f"https://127.0.0.1:{secure}", f"http://127.0.0.1:{plain}"
            yield Site(url, data, folder, tls, plain_url, duel_port=duel_port)


@contextmanager
def passenger_host(packages, panel=None):
    """The checkout beside the document root, set up with the lines from the manual, or as a panel does."""
    with checkout.public_folder() as folder:
        (port,) = free_ports(1)
        root, home, data = folder / "www", checkout.install(folder / "bande"), folder / "data"
        for path in (root / "spiele", data):
            path.mkdir(parents=True)
        checkout.give_to_web_user(data)
        python = needs.program(f"/usr/bin/python{checkout.PYTHON}")
        subprocess.run([python, "-m", "venv", "--without-pip", home / ".venv"], check=True)
        (home / f".venv/lib/python{checkout.PYTHON}/site-packages/copied.pth").write_text(str(packages))
        replacements = {"/home/you/bande-data": data, "/home/you/bande": home}
        manual = checkout.adapted("docs/operators/installing.md", replacements)
        host = SHARED_HOST.format(port=port, root=root)
        host += PASSENGER_HOST.format(folder=folder, user=checkout.WEB_USER)
        if panel:
            (home / "passenger_wsgi.py").write_text(panel)
            data = home / "baza"
            host += PANEL.format(home=home, python=python)
        else:
            host += re.search(r"<Location /spiele>.*</Location>\n", manual, re.DOTALL)[0]
        with apache(folder, port, host, MODULES - {"wsgi"} | {"passenger"}):
            yield Site(f"http://127.0.0.1:{port}/spiele", data, folder)
