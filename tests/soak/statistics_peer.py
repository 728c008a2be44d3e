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


def describe(name, values):
    if name.endswith("direction"):
        mean = np.degrees(np.angle(np.exp(1j * np.radians(values)).sum())) % 360
        return {"count": len(values), "min": None, "mean": mean, "max": None}
    return {"count": len(values), "min": values.min(), "mean": values.mean(), "max": values.max()}


folder, first, last = sys.argv[1:]
record = pd.concat(read_year(path) for path in sorted(Path(folder).glob("*.txt.gz")))
record = record[~record.index.duplicated(keep="last")].sort_index().loc[first:last]
result = {}
for name, (column, none, convert) in COLUMNS.items():
    values = record[column].dropna()
    result[name] = describe(name, convert(values[values != none]))
print(json.dumps(result))
