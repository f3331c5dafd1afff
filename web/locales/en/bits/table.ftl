heads = Its ones
