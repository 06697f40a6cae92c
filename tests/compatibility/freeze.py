"""Records what a released Penstock stores and answers, for released_versions_test to hold every later one to.

Usage: freeze.py PENSTOCK. It writes versions/<version>, which must never change afterwards.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
# The history and the checkpoints name their workspace by its absolute path. The test uses the same place and time.
PLACE = Path("/tmp/penstock-released")
FILE_TIME = 1_700_000_000
PROGRAM = str(Path(sys.argv[1]).resolve())


def penstock(*arguments):
    variables = {**os.environ, "PENSTOCK_STATE_DIR": str(PLACE / "state")}
    return subprocess.run([PROGRAM, *arguments], cwd=PLACE, env=variables, capture_output=True, text=True)


def run(pipeline, *options):
    return json.loads(penstock("run", "shop", pipeline, "--env", "local", *options, "--json").stdout)["runId"]


def define(folder, name, properties):
    (PLACE / "shop" / folder / f"{name}.json").write_text(json.dumps({"name": name, "properties": properties}) + "\n")


def define_folder_copy(name, kind, folder, more):
    ends = {f"{folder}_source": {"fileSystem": "raw", "folderPath": "orders"}, folder: {"fileSystem": folder}}
    for dataset, location in ends.items():
        settings = {"location": {"type": "AzureBlobFSLocation", **location}}
        if kind == "DelimitedText":
            settings["firstRowAsHeader"] = True
        lake = {"referenceName": "ls_lake", "type": "LinkedServiceReference"}
        define("dataset", dataset, {"type": kind, "linkedServiceName": lake, "typeProperties": settings})
    source, sink = ([{"referenceName": dataset, "type": "DatasetReference"}] for dataset in ends)
    settings = {"source": {"type": f"{kind}Source"}, "sink": {"type": f"{kind}Sink"}, "parallelCopies": 1, **more}
    copy = {"name": "Copy", "type": "Copy", "inputs": source, "outputs": sink, "typeProperties": settings}
    define("pipeline", name, {"activities": [copy]})


def store():
    """Leaves runs of each outcome, a trigger that is on, and both kinds of checkpoint. Gives the runs' ids."""
    shutil.copytree(HERE.parents[1] / "resources/examples", PLACE)
    amounts = [{"source": {"name": "amount"}, "sink": {"name": "amount", "type": "Double"}}]
    define_folder_copy("Files", "Binary", "copied", {})
    define_folder_copy("Rows", "DelimitedText", "amounts", {"translator": {"mappings": amounts}})
    lake = PLACE / "shop/local/lake"
    for file in lake.rglob("*.csv"):
        os.utime(file, (FILE_TIME, FILE_TIME))
    (lake / "copied/2025-03-03.csv").mkdir(parents=True)

    penstock("copy", "orders.csv", "orders.db", "--upsert", "order_id", "--save", "saved")
    penstock("triggers", "shop", "--on", "Hourly", "--env", "local")
    runs = [run("Load orders"), run("Load orders", "--param", "day=2025-03-03"), run("Load orders", "--rehearse")]
    runs += [run("Files"), run("Rows")]

    (lake / "copied/2025-03-03.csv").rmdir()
    bad = lake / "raw/orders/2025-03-03.csv"
    bad.write_text(bad.read_text().replace("12.5O", "12.50"))
    os.utime(bad, (FILE_TIME, FILE_TIME))
    return runs


def answer(*arguments, exact=()):
    """The output must keep its shape, and the values at the JSON pointers in `exact`."""
    result = penstock(*arguments)
    is_json = "--json" in arguments or arguments[0] == "eval"
    output = json.loads(result.stdout) if is_json and result.stdout else None
    return {"arguments": arguments, "status": result.returncode, "exact": exact, "output": output}


def answers(runs):
    whole = [""]
    counts = ["/status", "/activityRuns/0/output/rowsCopied"]
    resumed = ["/status", "/activityRuns/0/output/penstock/resumed", "/activityRuns/0/warnings"]
    load = ["run", "shop", "Load orders", "--env", "local"]
    return [
        answer("runs", "shop", "--json", exact=whole),
        *(answer("runs", "shop", run_id, "--json", exact=whole) for run_id in runs),
        answer("triggers", "shop", "--json", exact=["/triggers/0/name", "/triggers/0/on", "/triggers/0/environment"]),
        answer("run", "shop", "Files", "--resume", runs[3], "--json", exact=resumed),
        answer("run", "shop", "Rows", "--resume", runs[4], "--json", exact=resumed + counts),
        answer("run", "saved", "Copy", "--json", exact=counts),
        answer(*load, "--param", "day=2025-03-02", "--json", exact=[*counts, "/activityRuns/1/output/firstRow"]),
        answer(*load, "--until", "Copy the day", "--json", exact=counts),
        answer(*load, "--param", "day=never", "--json", exact=["/status", "/activityRuns/0/error/errorCode"]),
        answer("run", "shop", "Load orders", "--json", exact=["/runId"]),
        answer("run", "shop", "No such pipeline"),
        answer("run", "old-factory", "Load", "--env", "local", "--json", exact=["/status"]),
        answer("validate", "saved", "--json", exact=["/pipelines/0/runnable"]),
        answer("validate", "shop", "--json", exact=["/pipelines/0/name", "/pipelines/0/runnable"]),
        answer("preview", "orders.csv", "--rows", "2", "--json", exact=whole),
        answer("preview", "orders.db", "--table", "orders", "--json", exact=whole),
        answer("preview", "missing.csv"),
        answer("copy", "orders.db", "orders.duckdb", "--query", "SELECT 1 AS n", "--into", "t", "--json", exact=counts),
        answer("cancel", "shop", runs[0]),
        answer("eval", "@createArray(add(1, 2), 'a', null)", exact=whole),
        answer("eval", "@div(1, 0)"),
        answer("eval", "@add("),
        answer("export", "shop", "template.json"),
        answer("import", "template.json", "imported"),
        answer("upgrade", "old-factory", "new-factory"),
        answer("copy", "--no-such-flag"),
    ]


def main():
    version = HERE / "versions" / penstock_version()
    shutil.rmtree(PLACE, ignore_errors=True)
    runs = store()
    shutil.copytree(PLACE, version / "stored", ignore=shutil.ignore_patterns("logs", "*.lock"))
    usages = re.findall(r"^  penstock ([a-z]+)(.*)", penstock("--help").stdout, re.MULTILINE)
    contract = {
        "usages": {command: re.findall(r"--[a-z-]+(?: [A-Z])?", usage) for command, usage in usages},
        "functions": re.findall(r"^\| `(\w+)\(", penstock("reference").stdout.split("## Functions")[1], re.MULTILINE),
    }
    (version / "contract.json").write_text(json.dumps(contract) + "\n")
    (version / "answers.jsonl").write_text("".join(json.dumps(one) + "\n" for one in answers(runs)))
    shutil.rmtree(PLACE)


def penstock_version():
    return subprocess.run([PROGRAM, "--version"], capture_output=True, text=True, check=True).stdout.split()[1]


main()
