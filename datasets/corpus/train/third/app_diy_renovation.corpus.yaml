tools:
- name: room_get
  description: The saved measurements of a room.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {room_id: string, floor_m2: number, wall_m2: number}}
- name: room_add
  parameters:
    name: {type: string, required: true}
    size: {type: object, description: "length, width and optionally height, in metres", properties: {length: {type: number}, width: {type: number}, height: {type: number}}, required: [length, width]}
  returns: {properties: {room_id: string, floor_m2: number, wall_m2: number}}
- name: paint_litres
  description: How much paint an area takes.
  read_only: true
  parameters:
    m2: {type: number, required: true}
    coats: {type: integer, default: 2}
    surface: {enum: [painted, bare_plaster, brick, wood]}
  returns: {type: number}
- name: tile_count
  description: How many square tiles an area takes.
  read_only: true
  parameters:
    m2: {type: number, required: true}
    side_mm: {type: integer, required: true}
    waste: {type: number, description: Allowance for cuts as a fraction}
  returns: {type: integer}
- name: buy_list_add
  parameters:
    item: {type: string, required: true}
    amount: {type: number, required: true}
- name: job_add
  parameters:
    room_id: {type: string, required: true, description: Like rm3}
    title: {type: string, required: true}
    trade: {enum: [decorating, plumbing, electrical, carpentry]}
    diy: {type: boolean, description: False when a professional will do it}
    estimate: {type: number}
    days: {type: integer}
- name: job_list
  read_only: true
  parameters:
    room_id: {type: string}
    trade: {enum: [decorating, plumbing, electrical, carpentry]}
  returns: {type: array, items: {properties: {job_id: string, title: string, diy: boolean}}}
- name: job_done
  parameters:
    job_id: {type: string, required: true}
    cost: {type: number}
- name: quotes_request
  description: Ask local tradespeople to price a job.
  parameters:
    job_id: {type: string, required: true}
requests:
- query: "three coats on the Snug walls, how many litres"
  code: |-
    var_1 = room_get(name="Snug")
    var_2 = paint_litres(m2=var_1.wall_m2, coats=3)
- query: "jb-14 finished, came to 212.60"
  code: var_1 = job_done(job_id="jb-14", cost=212.6)
- query: "The sockets in rm2 date from about 1965 and one of them sparked at me. Add \"Rewire sockets\". I am absolutely not touching it myself. My brother-in-law reckons on eighteen hundred and a full week, seven days."
  code: var_1 = job_add(room_id="rm2", title="Rewire sockets", trade="electrical", diy=False, estimate=1800.0, days=7)
- query: "is this wall load-bearing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Work out the Bathroom floor in 30 cm tiles with 10% spare and put that many on the shopping list as \"slate tiles\""
  code: |-
    var_1 = room_get(name="Bathroom")
    var_2 = tile_count(m2=var_1.floor_m2, side_mm=300, waste=0.1)
    var_3 = buy_list_add(item="slate tiles", amount=var_2)
- query: "get prices for every job that we're not doing ourselves"
  code: |-
    var_1 = job_list()
    for loop_var in var_1:
        if not loop_var.diy:
            temp_1 = quotes_request(job_id=loop_var.job_id)
- query: "Pantry measures 240 cm long by 150 wide"
  code: |-
    var_1 = room_add(name="Pantry", size={"length": 2.4, "width": 1.5})
- query: "how many tiles for 6 square metres"
  code: |-
    var_1 = ask_user(question="What is the side length of the tile in millimetres?")
    var_2 = tile_count(m2=6.0, side_mm=var_1)
- query: "need a dozen hinges and 3 dust sheets"
  code: |-
    var_1 = buy_list_add(item="hinges", amount=12.0)
    var_2 = buy_list_add(item="dust sheets", amount=3.0)
- messages:
  - {role: user, content: "Add Porch, 2 by 2, with a job \"Fit door\""}
  - role: assistant
    content: |-
      var_1 = room_add(name="Porch", size={"length": 2.0, "width": 2.0})
      var_2 = job_add(room_id=var_1.id, title="Fit door")
  query: |-
    Result of room_add: {"room_id": "rm11", "floor_m2": 4.0, "wall_m2": 19.2}
    Error: var_1 has no field id
  code: var_1 = job_add(room_id="rm11", title="Fit door")
- query: "what pipe and tap work is left in the Utility"
  code: |-
    var_1 = room_get(name="Utility")
    var_2 = job_list(room_id=var_1.room_id, trade="plumbing")
- query: "pay the plasterer his 400"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "paint for 18 m2 of garden fence and for 25 m2 of freshly skimmed, never painted wall"
  code: |-
    var_1 = paint_litres(m2=18.0, surface="wood")
    var_2 = paint_litres(m2=25.0, surface="bare_plaster")
- query: "jb-9 is beyond me, see what the pros would charge"
  code: var_1 = quotes_request(job_id="jb-9")
- query: "I think there's one 5 litre tin left over in the shed from when we did the stairs, and I'd rather not buy more for nothing. Work out what 34 square metres takes, and only if it's more than 5, add the shortfall to the list as \"white emulsion\"."
  code: |-
    var_1 = paint_litres(m2=34.0)
    if var_1 > 5:
        temp_1 = buy_list_add(item="white emulsion", amount=var_1 - 5)
- messages:
  - {role: user, content: "jobs in rm4"}
  - {role: assistant, content: 'var_1 = job_list(room_id="rm4")'}
  context: 'Result of job_list: [{"job_id": "jb-20", "title": "Strip wallpaper", "diy": true}, {"job_id": "jb-21", "title": "Move radiator", "diy": false}]'
  query: "paper's all off"
  code: var_1 = job_done(job_id="jb-20")
- query: "Hall and Landing floors together, 200 mm tiles, how many"
  code: |-
    var_1 = room_get(name="Hall")
    var_2 = room_get(name="Landing")
    var_3 = tile_count(m2=var_1.floor_m2 + var_2.floor_m2, side_mm=200)
- query: "rm7 is completely finished, tick off the lot"
  code: |-
    var_1 = job_list(room_id="rm7")
    for loop_var in var_1:
        temp_1 = job_done(job_id=loop_var.job_id)
- query: "one more thing to do in the Attic"
  code: |-
    var_1 = room_get(name="Attic")
    var_2 = ask_user(question="What is the title of the job?")
    var_3 = job_add(room_id=var_1.room_id, title=var_2)
- query: "which shade of green goes with oak"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Save Nursery, 3.2 long, 2.8 wide, 2.5 high, and tell me the paint for its walls"
  code: |-
    var_1 = room_add(name="Nursery", size={"length": 3.2, "width": 2.8, "height": 2.5})
    var_2 = paint_litres(m2=var_1.wall_m2)
- query: "all the woodwork jobs, any room"
  code: var_1 = job_list(trade="carpentry")
- query: "\"Sand floor\" for rm1 and rm5, doing both myself"
  code: |-
    var_1 = job_add(room_id="rm1", title="Sand floor", diy=True)
    var_2 = job_add(room_id="rm5", title="Sand floor", diy=True)
- messages:
  - {role: user, content: "tiles for 9 m2 at 150 mm"}
  - {role: assistant, content: 'var_1 = tile_count(m2=9.0, side_mm=150)'}
  query: "allow a fifth extra, I'm clumsy"
  code: var_1 = tile_count(m2=9.0, side_mm=150, waste=0.2)
