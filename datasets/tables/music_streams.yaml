tables:
  tracks: |
    track_id,artist - title,length,album_id
    t1,Vela - Northern,3:32,al1
    t2,Vela - Slow Tide,5:05,al1
    t3,Os Rios - Manha,3:00,al2
    t4,Kite - Demo,1:48,al3
  plays: |
    track_id,listener,country,secs_played,played_on,device
    t1,l1,SE,212,2024-12-30,phone
    t2,l1,SE,14,2024-12-31,phone
    t1,l2,BR,212,2025-01-02,speaker
    t3,l3,BR,180,2025-01-02,phone
    t1,l1,SE,100,2025-01-05,desktop
    t2,l3,BR,305,2025-01-09,phone
  albums: |
    album_id,album,label,rate_per_play
    al1,Aurora,Fjord,0.004
    al2,Cedo,Sol Discos,0.003
    al3,Sketches,Fjord,0.004
    al4,Live,Sol Discos,0.002
requests:
  - query: separate the artist from the title
    code: |
      var_1 = split_column(table="tracks", column="artist - title", separator=" - ", into=["artist", "title"])
  - query: streams per artist. The artist is what's before " - ".
    code: |
      var_1 = join(table="plays", other="tracks", on=["track_id"])
      var_2 = compute(table=var_1, name="artist", expression="split(`artist - title`, ' - ', 0)")
      var_3 = count(table=var_2, by=["artist"], name="streams")
  - query: A play under 30 seconds is a skip. Remove those and count streams by country.
    code: |
      var_1 = filter_rows(table="plays", condition="secs_played >= 30")
      var_2 = count(table=var_1, by=["country"], name="streams")
  - query: show me the skips (under 30 s)
    code: |
      var_1 = filter_rows(table="plays", condition="secs_played < 30")
  - query: royalties owed to each label, adding the per-play rate over all plays
    code: |
      var_1 = join(table="plays", other="tracks", on=["track_id"])
      var_2 = join(table=var_1, other="albums", on=["album_id"])
      var_3 = aggregate(table=var_2, values={"royalties": "sum(rate_per_play)"}, by=["label"])
  - query: length is m:ss. Add total_secs.
    code: |
      var_1 = compute(table="tracks", name="total_secs", expression="int(split(length, ':', 0)) * 60 + int(split(length, ':', 1))")
  - query: Album chart for 2025, most played first.
    schema:
      album:
        requirements:
          - distinct
      plays: number of plays
      listeners: unique listeners
    code: |
      var_1 = join(table="plays", other="tracks", on=["track_id"])
      var_2 = join(table=var_1, other="albums", on=["album_id"])
      var_3 = filter_rows(table=var_2, condition="year(played_on) == 2025")
      var_4 = aggregate(table=var_3, values={"plays": "count()", "listeners": "count_distinct(listener)"}, by=["album"])
      var_5 = sort(table=var_4, by=["plays"], descending=["plays"])
  - query: Track list
    schema:
      artist: before the " - "
      title: after it
      album: album name
    code: |
      var_1 = join(table="tracks", other="albums", on=["album_id"])
      var_2 = split_column(table=var_1, column="artist - title", separator=" - ", into=["artist", "title"])
  - query: Listener summary
    schema:
      listener:
        requirements:
          - distinct
      minutes: time listened in minutes, 1 decimal
      devices: how many kinds of device
    code: |
      var_1 = aggregate(table="plays", values={"minutes": "round(sum(secs_played) / 60, 1)", "devices": "count_distinct(device)"}, by=["listener"])
  - query: ids of tracks with zero plays
    code: |
      var_1 = join(table="tracks", other="plays", on=["track_id"], how="left")
      var_2 = filter_rows(table=var_1, condition="is_blank(listener)")
      var_3 = select(table=var_2, columns=["track_id"])
  - query: country x device play counts, devices as columns
    code: |
      var_1 = pivot(table="plays", names="device", values="track_id", by=["country"], combine="count")
  - query: Who has played the same track more than once? listener, track_id, repeats
    code: |
      var_1 = count(table="plays", by=["listener", "track_id"], name="repeats")
      var_2 = filter_rows(table=var_1, condition="repeats > 1")
  - query: Number one track id in BR, with its plays
    code: |
      var_1 = filter_rows(table="plays", condition="country == 'BR'")
      var_2 = count(table=var_1, by=["track_id"], name="plays")
      var_3 = top_k(table=var_2, k=1, by="plays")
  - query: 'plays for each year and month: year, month, plays'
    code: |
      var_1 = compute(table="plays", name="year", expression="year(played_on)")
      var_2 = compute(table=var_1, name="month", expression="month(played_on)")
      var_3 = count(table=var_2, by=["year", "month"], name="plays")
  - query: everything not played on a phone
    code: |
      var_1 = filter_rows(table="plays", condition="device != 'phone'")
  - query: Take plays of 30+ seconds, attach track and album, keep the Fjord label, sum seconds per album as secs, convert to hours, and give only album and hours.
    code: |
      var_1 = join(table="plays", other="tracks", on=["track_id"])
      var_2 = join(table=var_1, other="albums", on=["album_id"])
      var_3 = filter_rows(table=var_2, condition="secs_played >= 30 and label == 'Fjord'")
      var_4 = aggregate(table=var_3, values={"secs": "sum(secs_played)"}, by=["album"])
      var_5 = compute(table=var_4, name="hours", expression="secs / 3600")
      var_6 = select(table=var_5, columns=["album", "hours"])
  - query: Each listener's earliest play, whole row
    code: |
      var_1 = sort(table="plays", by=["played_on"])
      var_2 = deduplicate(table=var_1, columns=["listener"])
  - query: n_tracks on each album, by album name
    code: |
      var_1 = join(table="tracks", other="albums", on=["album_id"])
      var_2 = count(table=var_1, by=["album"], name="n_tracks")
  - query: SE -> Sweden, BR -> Brazil, then seconds per country
    code: |
      var_1 = replace_values(table="plays", column="country", values={"SE": "Sweden", "BR": "Brazil"})
      var_2 = aggregate(table=var_1, values={"seconds": "sum(secs_played)"}, by=["country"])
  - query: Which label and album names have been heard on a speaker?
    code: |
      var_1 = join(table="plays", other="tracks", on=["track_id"])
      var_2 = join(table=var_1, other="albums", on=["album_id"])
      var_3 = filter_rows(table=var_2, condition="device == 'speaker'")
      var_4 = select(table=var_3, columns=["label", "album"])
      var_5 = deduplicate(table=var_4)
