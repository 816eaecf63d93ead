tools:
- name: run_genetic_algorithm
  description: Optimize a named problem with a genetic algorithm.
  parameters:
    problem: {type: string, required: true, description: The problem name.}
    population: {type: integer, description: The individuals per generation.}
    generations: {type: integer, description: The number of generations.}
    elite: {type: integer, description: The best individuals carried over unchanged.}
    mutation: {type: number, description: The mutation probability from 0 to 1.}
    crossover: {type: number, description: The crossover probability from 0 to 1.}
    bounds: {type: "list[list[number]]", description: "A [low, high] pair for each variable."}
requests:
- query: Evolve wing_shape for 300 generations with a population of 80.
  code: var_1 = run_genetic_algorithm(problem="wing_shape", population=80, generations=300)
- query: Run the GA on timetable with 85% crossover and 2% mutation.
  code: var_1 = run_genetic_algorithm(problem="timetable", mutation=0.02, crossover=0.85)
- query: Optimize rosenbrock with x between -2 and 2 and y between -1 and 3.
  code: var_1 = run_genetic_algorithm(problem="rosenbrock", bounds=[[-2, 2], [-1, 3]])
- query: Try mutation rates of 0.01, 0.05 and 0.2 on tsp48 with 150 individuals.
  code: |-
    var_1 = run_genetic_algorithm(problem="tsp48", population=150, mutation=0.01)
    var_2 = run_genetic_algorithm(problem="tsp48", population=150, mutation=0.05)
    var_3 = run_genetic_algorithm(problem="tsp48", population=150, mutation=0.2)
- query: For antenna_v2, keep the top 4 out of 60 in each of 1,000 generations.
  code: var_1 = run_genetic_algorithm(problem="antenna_v2", population=60, generations=1000, elite=4)
- query: Solve sphere with three variables that each range from -5 to 5, and do the same for ackley.
  code: |-
    var_1 = run_genetic_algorithm(problem="sphere", bounds=[[-5, 5], [-5, 5], [-5, 5]])
    var_2 = run_genetic_algorithm(problem="ackley", bounds=[[-5, 5], [-5, 5], [-5, 5]])
- query: Sequence the DNA sample I sent in.
  code: "#Unanswerable_Invalid_Query_Error"
- query: The settings are crossover 0.7, elite 2, generations 500, mutation 0.035 and population 120. The problem is truss_10bar.
  code: var_1 = run_genetic_algorithm(problem="truss_10bar", population=120, generations=500, elite=2, mutation=0.035, crossover=0.7)
- query: Run onemax with 20 individuals for 400 generations, then with those two numbers swapped.
  code: |-
    var_1 = run_genetic_algorithm(problem="onemax", population=20, generations=400)
    var_2 = run_genetic_algorithm(problem="onemax", population=400, generations=20)
- query: Can you use a genetic algorithm on bin_layout?
  code: var_1 = run_genetic_algorithm(problem="bin_layout")
- query: Give maze_walker 75 generations with 5 elites. Then run it the same way but with no elitism.
  code: |-
    var_1 = run_genetic_algorithm(problem="maze_walker", generations=75, elite=5)
    var_2 = run_genetic_algorithm(problem="maze_walker", generations=75, elite=0)
- query: Turn crossover off entirely for melody_fit and mutate with a one in ten chance.
  code: var_1 = run_genetic_algorithm(problem="melody_fit", mutation=0.1, crossover=0)
