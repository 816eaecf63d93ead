tools:
- name: lotka_volterra
  description: Simulate the populations of a predator and its prey.
  read_only: true
  parameters:
    prey: {type: number, required: true, description: The initial number of prey.}
    predators: {type: number, required: true, description: The initial number of predators.}
    birth_rate: {type: number, description: The growth rate of the prey.}
    predation_rate: {type: number, description: The rate at which prey are eaten.}
    death_rate: {type: number, description: The death rate of the predators.}
    t_span: {type: "list[number]", description: "The time interval as [start, end]."}
- name: game_of_life
  description: Run Conway's Game of Life.
  read_only: true
  parameters:
    cells: {type: "list[list[integer]]", required: true, description: "The live cells as [row, column]."}
    generations: {type: integer, required: true, description: The number of steps.}
    wrap: {type: boolean, description: Whether the edges wrap around.}
requests:
- query: Simulate 12 foxes hunting 300 rabbits.
  code: var_1 = lotka_volterra(prey=300, predators=12)
- query: Run the model with predator death rate 0.4, predation rate 0.02 and prey growth 1.1, starting from 80 prey and 15 predators.
  code: var_1 = lotka_volterra(prey=80, predators=15, birth_rate=1.1, predation_rate=0.02, death_rate=0.4)
- query: What happens to 25 wolves and 1,100 elk between t = 0 and t = 50?
  code: var_1 = lotka_volterra(prey=1100, predators=25, t_span=[0, 50])
- query: Advance the live cells (1, 2), (2, 2) and (3, 2) by 5 generations.
  code: var_1 = game_of_life(cells=[[1, 2], [2, 2], [3, 2]], generations=5)
- query: Model 500 hares with 10 lynx, then with 40 lynx, both with a hare growth rate of 0.55.
  code: |-
    var_1 = lotka_volterra(prey=500, predators=10, birth_rate=0.55)
    var_2 = lotka_volterra(prey=500, predators=40, birth_rate=0.55)
- query: On a board whose edges join up, run the glider (0,1), (1,2), (2,0), (2,1), (2,2) for 40 steps.
  code: var_1 = game_of_life(cells=[[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]], generations=40, wrap=True)
- query: Show Life starting from (4,4), (4,5), (5,4) after 1, 2 and 10 generations.
  code: |-
    var_1 = game_of_life(cells=[[4, 4], [4, 5], [5, 4]], generations=1)
    var_2 = game_of_life(cells=[[4, 4], [4, 5], [5, 4]], generations=2)
    var_3 = game_of_life(cells=[[4, 4], [4, 5], [5, 4]], generations=10)
- query: When does deer hunting season open in Ohio?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Six owls die off at a rate of 0.15 and catch mice at a rate of 0.008. There are 950 mice. Simulate it.
  code: var_1 = lotka_volterra(prey=950, predators=6, predation_rate=0.008, death_rate=0.15)
- query: Simulate 9 sharks and 700 fish over times 0 to 20, and again up to 200 with a shark death rate of 0.3.
  code: |-
    var_1 = lotka_volterra(prey=700, predators=9, t_span=[0, 20])
    var_2 = lotka_volterra(prey=700, predators=9, death_rate=0.3, t_span=[0, 200])
- query: Row 0 has live cells in columns 3, 4 and 5. Step it 8 times with hard edges.
  code: var_1 = game_of_life(cells=[[0, 3], [0, 4], [0, 5]], generations=8, wrap=False)
- query: For class I need two demos, a predator-prey run with 30 ladybugs and 2,000 aphids, and 3 generations of Life from (6,1), (6,2), (7,1), (7,2).
  code: |-
    var_1 = lotka_volterra(prey=2000, predators=30)
    var_2 = game_of_life(cells=[[6, 1], [6, 2], [7, 1], [7, 2]], generations=3)
