tools:
- name: lookup-distribution
  description: Returns the ID of the distribution that serves a host name.
  read_only: true
  parameters:
    hostname: {type: string, required: true, description: "Pass the public host name, without a scheme."}
- name: purge-paths
  description: Drops particular files from the edge caches.
  parameters:
    dist: {type: string, required: true, description: "Pass the distribution's ID, such as D7."}
    paths: {type: "list[string]", required: true, description: "Pass the paths, each with a leading slash."}
    soft: {type: boolean, description: Pass true to mark them stale rather than erase them.}
- name: purge-everything
  description: Empties a distribution's whole cache.
  parameters:
    dist: {type: string, required: true, description: Pass the distribution's ID.}
- name: prefetch
  description: Loads one file into the caches ahead of demand.
  parameters:
    dist: {type: string, required: true, description: Pass the distribution's ID.}
    path: {type: string, required: true, description: Pass the file's path with a leading slash.}
    regions: {type: array, items: {enum: [NA, SA, EU, AF, AS, OC]}, description: "Pass the continents to warm, or leave it out for all of them."}
- name: top-paths
  description: Returns a list of the most requested paths.
  read_only: true
  parameters:
    dist: {type: string, required: true, description: Pass the distribution's ID.}
    status: {type: integer, description: Pass an HTTP status code to count only those responses.}
    limit: {type: integer, default: 10, description: Pass the number of paths wanted.}
- name: hit-ratio
  description: "Returns the share of requests answered from cache, from 0 to 1."
  read_only: true
  parameters:
    dist: {type: string, required: true, description: Pass the distribution's ID.}
    date: {type: string, description: Pass a day as MM/DD/YYYY. The default is today.}
- name: set-cache-rule
  description: Sets how long matching files are kept.
  parameters:
    dist: {type: string, required: true, description: Pass the distribution's ID.}
    match: {type: string, required: true, description: "Pass a path pattern, such as /img/*."}
    max-age: {type: integer, required: true, description: "Pass the time in seconds, or 0 for no caching."}
    ignore-query: {type: boolean, description: Pass true to treat addresses that differ only after the question mark as one.}
- name: add-redirect
  description: Answers one path with a redirect to another.
  parameters:
    dist: {type: string, required: true, description: Pass the distribution's ID.}
    from: {type: string, required: true, description: Pass the old path.}
    to: {type: string, required: true, description: Pass the new path.}
    code: {type: integer, description: Pass 301 for a permanent move or 302 for a temporary one.}
requests:
- query: "people still get the old /app.js and /app.css from D12"
  code: var_1 = purge-paths(dist="D12", paths=["/app.js", "/app.css"])
- query: "flush the lot for news.example.com"
  code: |-
    var_1 = lookup-distribution(hostname="news.example.com")
    var_2 = purge-everything(dist=var_1)
- query: "The game's 40 GB update unlocks at midnight in Tokyo and Sydney before anywhere else, and last time the origin fell over within 5 minutes. Get /patch/7.0.pak onto D3's edges in Asia and Oceania beforehand."
  code: var_1 = prefetch(dist="D3", path="/patch/7.0.pak", regions=["AS", "OC"])
- query: "block visitors from one country on D3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "warm up the 20 most popular files on D40"
  code: |-
    var_1 = top-paths(dist="D40", limit=20)
    for loop_var in var_1:
        temp_1 = prefetch(dist="D40", path=loop_var)
- query: "D8: keep /fonts/* for a week and never cache /api/*"
  code: |-
    var_1 = set-cache-rule(dist="D8", match="/fonts/*", max-age=604800)
    var_2 = set-cache-rule(dist="D8", match="/api/*", max-age=0)
- query: "how well did D5 cache on the 3rd of February 2025"
  code: var_1 = hit-ratio(dist="D5", date="02/03/2025")
- query: "what are the commonest not-found pages on https://www.example.org"
  code: |-
    var_1 = lookup-distribution(hostname="www.example.org")
    var_2 = top-paths(dist=var_1, status=404)
- query: "on D2, /careers has moved"
  code: |-
    var_1 = ask_user(question="What is the new path?")
    var_2 = add-redirect(dist="D2", from="/careers", to=var_1)
- query: "just for now, send /shop visitors to /closed on D19"
  code: var_1 = add-redirect(dist="D19", from="/shop", to="/closed", code=302)
- query: "Marketing adds a different tracking parameter to every link, and I think that's wrecking our cache. If D6 is serving under 70% from cache today, make /landing/* ignore query strings and stay for an hour."
  code: |-
    var_1 = hit-ratio(dist="D6")
    if var_1 < 0.7:
        temp_1 = set-cache-rule(dist="D6", match="/landing/*", max-age=3600, ignore-query=True)
- query: "how many terabytes did D6 send out in May?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "D9 has cached a bunch of 502s. purge the top paths with that status"
  code: |-
    var_1 = top-paths(dist="D9", status=502)
    var_2 = purge-paths(dist="D9", paths=var_1)
- query: "hit rate yesterday for D1 and D2"
  context: "Today is Thursday 2026-10-01."
  code: |-
    var_1 = hit-ratio(dist="D1", date="09/30/2026")
    var_2 = hit-ratio(dist="D2", date="09/30/2026")
- messages:
  - {role: user, content: "which distribution is img.example.net"}
  - {role: assistant, content: var_1 = lookup-distribution(hostname="img.example.net")}
  context: 'Result of lookup-distribution: "D77"'
  query: "mark hero.jpg stale there, don't erase it"
  code: var_1 = purge-paths(dist="D77", paths=["/hero.jpg"], soft=True)
- query: "D31, five busiest URLs"
  code: var_1 = top-paths(dist="D31", limit=5)
- query: "We restructured the site in January and broke a lot of old bookmarks. Until someone has time to map them properly, take the top 3 paths that give a 404 on D14 and permanently redirect each one to /sitemap."
  code: |-
    var_1 = top-paths(dist="D14", status=404, limit=3)
    for loop_var in var_1:
        temp_1 = add-redirect(dist="D14", from=loop_var, to="/sitemap", code=301)
- query: "refresh https://docs.example.com/guide.pdf, the cached copy is outdated"
  code: |-
    var_1 = lookup-distribution(hostname="docs.example.com")
    var_2 = purge-paths(dist=var_1, paths=["/guide.pdf"])
- query: "switch D4's origin to the new server"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "empty D20, D21 completely"
  code: |-
    var_1 = purge-everything(dist="D20")
    var_2 = purge-everything(dist="D21")
- query: "scores change constantly so /live/* on D55 can be at most 5 seconds old"
  code: var_1 = set-cache-rule(dist="D55", match="/live/*", max-age=5)
- query: "preload /trailer.mp4 in Europe for films.example.com"
  code: |-
    var_1 = lookup-distribution(hostname="films.example.com")
    var_2 = prefetch(dist=var_1, path="/trailer.mp4", regions=["EU"])
- query: "/pricing replaces /plans for good (D10)"
  code: var_1 = add-redirect(dist="D10", from="/plans", to="/pricing", code=301)
- messages:
  - {role: user, content: "prefetch /map.bin on D16 for South America"}
  - {role: assistant, content: 'var_1 = prefetch(dist="D16", path="/map.bin", regions=["SA"])'}
  query: "Africa as well please"
  code: var_1 = prefetch(dist="D16", path="/map.bin", regions=["AF"])
