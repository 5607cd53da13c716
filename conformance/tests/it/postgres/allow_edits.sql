SET LOCAL fenceflow.allow_edits = 'on'
