"""What a researcher would write with erddapy. Prints its peak memory in KiB."""

import re
import sys

from erddapy import ERDDAP

server, folder, *datasets = sys.argv[1:]
for dataset in datasets:
    client = ERDDAP(server=server, protocol="tabledap")
    client.dataset_id = dataset
    client.constraints = {"time>=": "2002-01-01T00:00:00Z", "time<": "2024-01-01T00:00:00Z"}
    client.to_pandas().to_csv(f"{folder}/{dataset}.csv")

with open("/proc/self/status", encoding="ascii") as status:
    print(re.search(r"VmHWM:\s*(\d+)", status.read())[1])
