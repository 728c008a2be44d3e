"""What a researcher would write with erddapy. Prints its peak memory in KiB."""

import resource
import sys

from erddapy import ERDDAP

server, folder, *datasets = sys.argv[1:]
for dataset in datasets:
    client = ERDDAP(server=server, protocol="tabledap")
    client.dataset_id = dataset
    client.constraints = {"time>=": "2002-01-01T00:00:00Z", "time<": "2024-01-01T00:00:00Z"}
    client.to_pandas().to_csv(f"{folder}/{dataset}.csv")

peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak // 1024 if sys.platform == "darwin" else peak)
