"""Points discord.py at the loopback Discord, in any Python that has this folder on PYTHONPATH."""

import os
import re
import sys
from importlib.machinery import PathFinder

ADDRESS = os.environ.get("LOOPBACK_DISCORD", "")


class Redirect:
    """Patches discord.py when it is imported, so that workers that never import it stay small."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        if name != "discord" or not (spec := PathFinder.find_spec(name, path)):
            return None
        execute = spec.loader.exec_module

        def execute_and_redirect(discord):
            execute(discord)
            gateway = discord.gateway
            discord.http.Route.BASE = f"http://{ADDRESS}/api/v10"
            discord.http.__version__ += f" pid/{os.getpid()}"  # for its User-Agent
            discord.Asset.BASE = f"http://{ADDRESS}"
            gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway.yarl.URL(f"ws://{ADDRESS}/")

        spec.loader.exec_module = execute_and_redirect
        return spec


if not re.fullmatch(r"127\.0\.0\.1:[0-9]{1,5}", ADDRESS):
    print("LOOPBACK_DISCORD must be 127.0.0.1:PORT.", file=sys.stderr, flush=True)
    os._exit(2)  # Python would only print an exception raised here, and carry on
sys.meta_path.insert(0, Redirect)
