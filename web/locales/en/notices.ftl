### What shows while the app is loading, and when it cannot run. These have no variables.

story = A warden lays out coins and hides a key under one square. The *flipper* sees where, and must flip exactly one coin. The *guesser* then sees only the coins, and must name the key’s square.
loading = Parity Lab is loading.
# A link, after that.
reload-if-stuck = If it does not appear, reload the page.
no-javascript = Parity Lab needs JavaScript, which is switched off in this browser.
old-browser = This browser is too old for Parity Lab
update-browser = Update it, or use another device. An iPad or iPhone needs version 16.4 or later. A computer needs at least Safari 16.4, Chrome 111, Edge 111 or Firefox 113.
stopped = Sorry, Parity Lab has stopped
could-not-load = It could not load. The network may be down, or this browser may block WebAssembly.
crashed = Something went wrong inside it. Reloading brings your position back.
reload = Reload
start-afresh = Start afresh
# Opens a technical text, which is always in English.
report = Details for a bug report
copy-report = Copy
report-copied = Copied.
report-not-copied = This browser would not copy. Select the text and copy it.
no-download = The file could not be downloaded
why-no-download = The network is down or is blocking it, and this browser has no copy. Try again when you are online.
close = Close
