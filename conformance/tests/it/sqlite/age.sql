UPDATE ff_commits SET period = min(period, (unixepoch() - ?1) / 600)
