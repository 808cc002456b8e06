"""The cheapest change to a cluster that meets some goals.

`running.find_plan` does it all on this machine. Whoever has other workers drives the search:

    space = Space(scenario, request)  # raises InputError; it can be pickled, and does not keep the scenario
    search, results = Search(space), []
    while trials := search.next_trials(results):
        results += [run_trial(space, trial) for trial in trials]
    plan = plan_of(space, results)  # also at any time before, for the curve so far

`trials.files_of(space, trial)` are the files whose run is that trial. Requests, trials, results and plans have
`to_json` and `from_json`.
"""
