tools:
- name: build_mlp
  description: Build a fully connected neural network.
  parameters:
    inputs: {type: integer, required: true, description: The number of input features.}
    hidden: {type: "list[integer]", required: true, description: The width of each hidden layer.}
    outputs: {type: integer, required: true, description: The number of outputs.}
    activation: {enum: [relu, tanh, gelu, sigmoid], description: The hidden activation.}
    bias: {type: boolean, description: Whether layers have bias terms.}
- name: train_model
  description: Train a saved model.
  parameters:
    model_id: {type: string, required: true, description: The model ID.}
    epochs: {type: integer, required: true, description: The number of passes over the data.}
    optimizer: {type: object, properties: {name: {enum: [sgd, adam, rmsprop]}, lr: number, momentum: number, weight_decay: number}, description: The optimizer settings.}
    batch_size: {type: integer, description: Default is 32.}
requests:
- query: Build a network with 10 outputs, 784 inputs and hidden layers of 256 and 64 units.
  code: var_1 = build_mlp(inputs=784, hidden=[256, 64], outputs=10)
- query: I need three hidden layers of 128 neurons each with GELU, mapping 40 features to a single output.
  code: var_1 = build_mlp(inputs=40, hidden=[128, 128, 128], outputs=1, activation="gelu")
- query: Train mdl_7Hq2x for 25 epochs using SGD with momentum 0.9 and a learning rate of 0.01.
  code: |-
    var_1 = train_model(model_id="mdl_7Hq2x", epochs=25, optimizer={"name": "sgd", "lr": 0.01, "momentum": 0.9})
- query: Train m-204 for 8 epochs with Adam at learning rate 0.001, then the same at 0.0003.
  code: |-
    var_1 = train_model(model_id="m-204", epochs=8, optimizer={"name": "adam", "lr": 0.001})
    var_2 = train_model(model_id="m-204", epochs=8, optimizer={"name": "adam", "lr": 0.0003})
- query: Can you make a bias-free MLP with one hidden layer of 16, 4 inputs and 3 outputs?
  code: var_1 = build_mlp(inputs=4, hidden=[16], outputs=3, bias=False)
- query: Using batches of 64, run 12 passes of training on enc_b.
  code: var_1 = train_model(model_id="enc_b", epochs=12, batch_size=64)
- query: Build two networks with 20 inputs and 2 outputs, one with hidden sizes 50, 25 and the other with 100, 50, 10.
  code: |-
    var_1 = build_mlp(inputs=20, hidden=[50, 25], outputs=2)
    var_2 = build_mlp(inputs=20, hidden=[100, 50, 10], outputs=2)
- query: Book me a table for four tonight.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Give the models r1, r2 and r5 a training run of 30 epochs each.
  code: |-
    var_1 = train_model(model_id="r1", epochs=30)
    var_2 = train_model(model_id="r2", epochs=30)
    var_3 = train_model(model_id="r5", epochs=30)
- query: Please fit tab-net-09 with RMSprop and weight decay 0.0005 for 60 epochs.
  code: |-
    var_1 = train_model(model_id="tab-net-09", epochs=60, optimizer={"name": "rmsprop", "weight_decay": 0.0005})
- query: Create a hyperbolic tangent network with 6 inputs, hidden layers 12 and 8, and 5 outputs. While you are at it, train base_3 for one epoch.
  code: |-
    var_1 = build_mlp(inputs=6, hidden=[12, 8], outputs=5, activation="tanh")
    var_2 = train_model(model_id="base_3", epochs=1)
- query: Set up a 30-64-32-7 perceptron with ReLU.
  code: var_1 = build_mlp(inputs=30, hidden=[64, 32], outputs=7, activation="relu")
