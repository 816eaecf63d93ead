tools:
- name: rl.trainAgent
  description: Train a Q-learning agent in an environment.
  parameters:
    env: {type: string, required: true, description: The environment name.}
    episodes: {type: integer, required: true, description: The number of episodes.}
    learningRate: {type: number, description: The step size (alpha).}
    discount: {type: number, description: The discount factor (gamma).}
    exploration: {type: object, properties: {start: number, end: number, decay: number}, description: The epsilon schedule.}
    render: {type: boolean, description: Show the environment on screen.}
- name: rl.simulateBandit
  description: Simulate a multi-armed bandit with one strategy.
  parameters:
    armProbabilities: {type: "list[number]", required: true, description: The payout probability of each arm from 0 to 1.}
    pulls: {type: integer, required: true, description: The number of rounds.}
    strategy: {enum: [epsilon_greedy, ucb, thompson], description: The selection strategy.}
requests:
- query: Train on GridMaze-v2 for 5,000 episodes with gamma 0.97 and alpha 0.15.
  code: var_1 = rl.trainAgent(env="GridMaze-v2", episodes=5000, learningRate=0.15, discount=0.97)
- query: Run 800 episodes of Elevator-v0, with epsilon falling to 0.05 from 1.0 at a decay of 0.995.
  code: |-
    var_1 = rl.trainAgent(env="Elevator-v0", episodes=800, exploration={"start": 1.0, "end": 0.05, "decay": 0.995})
- query: Three ads convert at 2%, 3.5% and 5%. Simulate 10,000 rounds of Thompson sampling.
  code: var_1 = rl.simulateBandit(armProbabilities=[0.02, 0.035, 0.05], pulls=10000, strategy="thompson")
- query: Compare all three strategies over 500 pulls of arms paying 0.3 and 0.45.
  code: |-
    var_1 = rl.simulateBandit(armProbabilities=[0.3, 0.45], pulls=500, strategy="epsilon_greedy")
    var_2 = rl.simulateBandit(armProbabilities=[0.3, 0.45], pulls=500, strategy="ucb")
    var_3 = rl.simulateBandit(armProbabilities=[0.3, 0.45], pulls=500, strategy="thompson")
- query: I want to watch the agent learn Snake for 30 episodes.
  code: var_1 = rl.trainAgent(env="Snake", episodes=30, render=True)
- query: Train Taxi for 2000 episodes with discount 0.9 and learning rate 0.5. Repeat with the discount at 0.99.
  code: |-
    var_1 = rl.trainAgent(env="Taxi", episodes=2000, learningRate=0.5, discount=0.9)
    var_2 = rl.trainAgent(env="Taxi", episodes=2000, learningRate=0.5, discount=0.99)
- query: Build a new environment that models my warehouse.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Play 250 rounds on four arms, where the first three pay out with probability 0.1 and the last with 0.4.
  code: var_1 = rl.simulateBandit(armProbabilities=[0.1, 0.1, 0.1, 0.4], pulls=250)
- query: With no display, train 1200 episodes on Cliff and 3000 on IceLake.
  code: |-
    var_1 = rl.trainAgent(env="Cliff", episodes=1200, render=False)
    var_2 = rl.trainAgent(env="IceLake", episodes=3000, render=False)
- query: Start epsilon at 0.3 and teach an agent TicTacToe over 50k episodes.
  code: |-
    var_1 = rl.trainAgent(env="TicTacToe", episodes=50000, exploration={"start": 0.3})
- query: Use the upper confidence bound on [0.6, 0.55, 0.2] for 100 pulls, and then the same for 100,000.
  code: |-
    var_1 = rl.simulateBandit(armProbabilities=[0.6, 0.55, 0.2], pulls=100, strategy="ucb")
    var_2 = rl.simulateBandit(armProbabilities=[0.6, 0.55, 0.2], pulls=100000, strategy="ucb")
- query: Could you train a Q-learning agent on Pendulum-d4 for 650 episodes?
  code: var_1 = rl.trainAgent(env="Pendulum-d4", episodes=650)
