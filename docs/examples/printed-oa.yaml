# The check as most transcriptions of Oriental Adventures give it: 16 or more on a d20.
oa:
  target: 16
  direction: over
