"""The other end of OPeNDAP, as pydap speaks it.

serve      prints a port, and serves one hour of a made-up Lake Erie model there
read URL   prints what pydap's client finds in a lake model's file
"""

import json
import sys
from wsgiref.simple_server import make_server

import numpy as np
from pydap.client import open_url
from pydap.handlers.lib import BaseHandler
from pydap.model import BaseType, DatasetType

FOLDER = "/dodsC/NOAA/LEOFS/MODELS/2026/07/15/"
NAME = "leofs.t00z.20260715.regulargrid.f012.nc"
FILL = -99999.0


def make_model():
    """In memory, because the NetCDF handler of pydap 3.5.9 fails on a subset."""
    longitude, latitude = np.meshgrid(np.arange(-83.603, -78.8, 0.005), np.arange(41.302, 42.95, 0.005))
    is_water = np.hypot((longitude + 81.2) / 2, (latitude - 42.1) / 0.7) < 1
    surfaces = {
        "temp": 20 + (longitude + 81) + 3 * (latitude - 42),
        "u_eastward": 0.3 * (latitude - 42),
        "v_northward": -0.1 * (longitude + 81),
    }
    dataset = DatasetType(NAME)
    for name, plane in {"Latitude": latitude, "Longitude": longitude, "mask": is_water}.items():
        dataset[name] = BaseType(name, plane.astype("f8"), dims=("ny", "nx"))
    for name, surface in surfaces.items():
        depths = np.where(is_water, [[surface, surface - 5]], FILL)
        dataset[name] = BaseType(name, depths.astype("f4"), dims=("time", "Depth", "ny", "nx"))
    return dataset


def serve():
    handler = BaseHandler(make_model())

    def route(environ, start_response):
        if environ["PATH_INFO"].startswith(FOLDER + NAME):
            return handler(environ, start_response)
        start_response("404 Not Found", [])
        return []

    server = make_server("127.0.0.1", 0, route)
    print(server.server_port, flush=True)
    server.serve_forever()


def read(url):
    dataset = open_url(url, protocol="dap2")
    row, column = 190, 480
    found = {name: dataset[name][row, column] for name in ("Longitude", "Latitude")}
    found["temp"] = dataset["temp"][0, 0, row, column]
    print(json.dumps({name: np.asarray(cell.data).item() for name, cell in found.items()}))


{"serve": serve, "read": read}[sys.argv[1]](*sys.argv[2:])
