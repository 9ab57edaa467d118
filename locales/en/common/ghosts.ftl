# A ghost is a recording of someone's play.
ghost-name = { $name }’s ghost
ghost-own = Your ghost
