### What shows while the app is loading, and when it cannot run. These have no variables.

story = A warden lays out coins and hides a key under one square. The *flipper* sees where, and must turn over exactly one coin. The *guesser* then sees only the coins, and must name the key’s square.
loading = The board is loading.
# A link, after that.
reload-if-stuck = If it does not appear, reload the page.
no-javascript = Parity Lab needs JavaScript, which is switched off in this browser.
stopped = Sorry, Parity Lab has stopped
could-not-load = It could not load. The network may be down, or this browser may block WebAssembly.
crashed = Something went wrong inside it. Reloading brings your position back.
reload = Reload
start-afresh = Start afresh
no-download = The file could not be downloaded
why-no-download = The network is down or is blocking it, and this browser has no copy. Try again when you are online.
close = Close
