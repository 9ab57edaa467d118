def test_every_route_describes_its_refusals_as_json(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    described = {
        (method, path): list(operation["responses"]["4XX"]["content"])
        for path, operations in paths.items()
        for method, operation in operations.items()
        if path.startswith("/api/")
    }
    assert ("get", "/api/v1/players/{player_id}/results.csv") in described
    assert described == {route: ["application/json"] for route in described}
