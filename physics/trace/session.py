MOST_EVENTS = 1
Trace = recording = None
