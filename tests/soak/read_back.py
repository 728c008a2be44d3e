"""Reads Seiche's files with other people's readers, and compares each with the recording."""

import json
import sys

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import xarray as xr

with open(sys.argv[1], encoding="utf-8") as file:
    plan = json.load(file)
names = plan["names"]
# A calm has no direction.
SPEEDS = {
    "wind_from_direction": "wind_speed",
    "sea_surface_wave_from_direction": "sea_surface_wave_significant_height",
}


def tidy(frame):
    """Any layout as one value for each parameter and time."""
    if "value" not in frame:
        frame = frame.rename(columns=lambda header: header.split(" (")[0])
        frame = frame.melt("time_utc", names, var_name="parameter").dropna()
    frame["time_utc"] = pd.to_datetime(frame["time_utc"], utc=True).dt.round("ms").dt.as_unit("ms")
    frame["parameter"] = frame["parameter"].astype(str)
    return frame.set_index(["parameter", "time_utc"]).sort_index()


def read(path):
    if path.endswith(".parquet"):
        return pq.read_table(path).to_pandas()
    if path.endswith(".nc"):
        return xr.open_dataset(path)[names].to_dataframe().reset_index().rename(columns={"time": "time_utc"})
    return pd.read_csv(path, float_precision="round_trip")


recorded = pd.DataFrame(plan["rows"], columns=["time_utc", *names])
recorded["time_utc"] = pd.to_datetime(recorded["time_utc"], unit="s")
expected = tidy(recorded)["value"].astype(float)

counts = []
for paths in plan["files"]:
    values = tidy(pd.concat(map(read, paths)))["value"].astype(float)
    pd.testing.assert_series_equal(values, expected, check_exact=True)
    counts.append(len(values))

means = tidy(read(plan["means"][0]))


def daily_mean(values):
    hourly = values.groupby(values.index.floor("h")).mean()
    return hourly.groupby(hourly.index.floor("D")).mean()


for name in names:
    series, ours = expected[name], means.loc[name]
    if name in SPEEDS:
        series = series[expected[SPEEDS[name]].reindex(series.index) != 0]
    assert (series.groupby(series.index.floor("D")).count()[ours.index] == ours["count"]).all(), name
    if "direction" in name:
        radians = np.radians(series)
        theirs = np.degrees(np.arctan2(daily_mean(np.sin(radians)), daily_mean(np.cos(radians))))
        assert (((theirs[ours.index] - ours["value"] + 180) % 360 - 180).abs() < 1e-5).all(), name
    else:
        np.testing.assert_allclose(ours["value"], daily_mean(series), rtol=1e-10, atol=1e-9, err_msg=name)

print(json.dumps({"counts": counts, "means_agree": True}))
