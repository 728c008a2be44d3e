"""Statistics of buoy 45004 by pandas, straight from NDBC's yearly text files."""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd

# NDBC's column, the value that stands for none, and the way to the portal's canonical unit.
COLUMNS = {
    "wind_from_direction": ("WDIR", 999, lambda v: v),
    "wind_speed": ("WSPD", 99, lambda v: v),
    "wind_speed_of_gust": ("GST", 99, lambda v: v),
    "sea_surface_wave_significant_height": ("WVHT", 99, lambda v: v),
    "air_pressure_at_mean_sea_level": ("PRES", 9999, lambda v: v * 100),
    "air_temperature": ("ATMP", 999, lambda v: v + 273.15),
    "sea_surface_temperature": ("WTMP", 999, lambda v: v + 273.15),
}
OLD_NAMES = {"#YY": "YYYY", "WD": "WDIR", "BAR": "PRES"}


def read_year(path):
    year = pd.read_csv(path, sep=r"\s+", dtype=str).rename(columns=OLD_NAMES)
    year = year[~year["YYYY"].str.startswith("#")].astype(float)
    parts = {"year": year["YYYY"], "month": year["MM"], "day": year["DD"], "hour": year["hh"]}
    return year.set_index(pd.to_datetime(pd.DataFrame({**parts, "minute": year.get("mm", 0)})))


def mean_over_time(values):
    return values.resample("h").mean().resample("D").mean().mean()


def describe(name, values):
    if name.endswith("direction"):
        values = values[record["WSPD"].reindex(values.index) != 0]
        east, north = (mean_over_time(part(np.radians(values))) for part in (np.sin, np.cos))
        return {"count": len(values), "min": None, "mean": np.degrees(np.arctan2(east, north)) % 360, "max": None}
    return {"count": len(values), "min": values.min(), "mean": mean_over_time(values), "max": values.max()}


folder, first, last = sys.argv[1:]
record = pd.concat(read_year(path) for path in sorted(Path(folder).glob("*.txt.gz")))
record = record[~record.index.duplicated(keep="last")].sort_index().loc[first:last]
result = {}
for name, (column, none, convert) in COLUMNS.items():
    values = record[column].dropna()
    result[name] = describe(name, convert(values[values != none]))
print(json.dumps(result))
