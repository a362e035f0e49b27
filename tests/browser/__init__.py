"""A package, so that Playwright stops when its tests are over: while it runs, no other event loop can."""
