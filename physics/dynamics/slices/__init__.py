"""Each island goes through a substep in as many slices of time as it needs, whatever the others do."""
