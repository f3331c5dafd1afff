step-build =
    .expect = Any board that says { $key }. The simplest has a lone 1, on that square.
