"""Daily means, their percentiles and the wind rose of buoy 45004, from NOAA's own text files, in pandas."""
import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd

MISSING = {"WDIR": 999, "WSPD": 99, "WVHT": 99, "WTMP": 999}
KNOT = 1852 / 3600


def read_year(path):
    table = pd.read_csv(path, sep=r"\s+", dtype=str)
    table = table.rename(columns={"#YY": "YYYY", "WD": "WDIR"})
    table = table[~table["YYYY"].str.startswith("#")].astype(float)
    parts = {"year": "YYYY", "month": "MM", "day": "DD", "hour": "hh", "minute": "mm"}
    times = pd.to_datetime(pd.DataFrame({part: table.get(name, 0) for part, name in parts.items()}))
    return pd.DataFrame({name: table[name].mask(table[name] == gap) for name, gap in MISSING.items()}).set_index(times)


def compare(series, year):
    hours = series.resample("h").mean().resample("D")
    daily = hours.mean()[hours.count() >= 12]
    days = pd.date_range(f"{year}-01-01", f"{year}-12-31")
    earlier = daily[daily.index.year < year]
    by_date = earlier.groupby(earlier.index.strftime("%m-%d"))
    dates = days.strftime("%m-%d")
    columns = {name: by_date.quantile(q).reindex(dates) for name, q in {"low": 0.1, "median": 0.5, "high": 0.9}.items()}
    columns |= {"means": daily.reindex(days), "counts": by_date.count().reindex(dates, fill_value=0)}
    return {name: [None if np.isnan(v) else float(v) for v in column] for name, column in columns.items()}


def rose(record, edges):
    knots, degrees = record["WSPD"] / KNOT, record["WDIR"]
    winds = degrees.between(0, 360) & (knots >= edges[0])
    sectors = pd.cut((degrees[winds] + 11.25) % 360, np.arange(17) * 22.5, right=False)
    classes = pd.cut(knots[winds], [*edges, np.inf], right=False)
    lone = degrees.isna() & knots.notna()
    vane_out = lone & (lone & (knots >= edges[0])).groupby(degrees.notna().cumsum()).transform("any")
    return {
        "counts": pd.crosstab(sectors, classes, dropna=False).values.tolist(),
        "calm": int(((knots < edges[0]) & ~vane_out).sum()),
        "leftOut": {"withoutSpeed": int((degrees.notna() & knots.isna()).sum()), "withoutDirection": int(vane_out.sum())},
    }


record = pd.concat(read_year(path) for path in sorted(Path(sys.argv[1]).glob("*.gz")))
record = record[~record.index.duplicated(keep="last")].sort_index()
named = {"sea_surface_temperature": record["WTMP"] + 273.15, "sea_surface_wave_significant_height": record["WVHT"], "wind_speed": record["WSPD"]}
comparisons = [{"name": name, "year": year, "columns": compare(series, year)} for name, series in named.items() for year in (2020, 2023)]
print(json.dumps({"comparisons": comparisons, "rose": rose(record, [1, 5, 10, 15, 20, 25])}))
