tools:
- name: nn.conv2d_shape
  description: Compute the output shape and parameter count of a 2D convolution.
  read_only: true
  parameters:
    input_size: {type: "list[integer]", required: true, description: "The input as [height, width]."}
    in_channels: {type: integer, required: true, description: The input channels.}
    out_channels: {type: integer, required: true, description: The number of filters.}
    kernel: {type: integer, required: true, description: The side of the square kernel.}
    stride: {type: integer, description: Default is 1.}
    padding: {type: integer, description: Default is 0.}
- name: nn.transformer_params
  description: Count the parameters of a transformer.
  read_only: true
  parameters:
    layers: {type: integer, required: true, description: The number of blocks.}
    d_model: {type: integer, required: true, description: The hidden size.}
    heads: {type: integer, required: true, description: The number of attention heads.}
    vocab: {type: integer, description: The vocabulary size.}
    tied: {type: boolean, description: Whether input and output embeddings share weights.}
requests:
- query: What shape comes out of 64 filters of size 7x7 with padding 3 and stride 2 on a 224x224 RGB image?
  code: var_1 = nn.conv2d_shape(input_size=[224, 224], in_channels=3, out_channels=64, kernel=7, stride=2, padding=3)
- query: How many parameters does a transformer with 16 heads, 24 layers and hidden size 1024 have?
  code: var_1 = nn.transformer_params(layers=24, d_model=1024, heads=16)
- query: My grayscale input is 96 wide and 32 high. Apply 20 kernels of size 5.
  code: var_1 = nn.conv2d_shape(input_size=[32, 96], in_channels=1, out_channels=20, kernel=5)
- query: With a 32,000 word vocabulary, width 512 and 8 heads, count the parameters for 6 layers and for 12.
  code: |-
    var_1 = nn.transformer_params(layers=6, d_model=512, heads=8, vocab=32000)
    var_2 = nn.transformer_params(layers=12, d_model=512, heads=8, vocab=32000)
- query: Compare kernel sizes 1, 3 and 5 going from 128 to 256 channels on a 14 by 14 map.
  code: |-
    var_1 = nn.conv2d_shape(input_size=[14, 14], in_channels=128, out_channels=256, kernel=1)
    var_2 = nn.conv2d_shape(input_size=[14, 14], in_channels=128, out_channels=256, kernel=3)
    var_3 = nn.conv2d_shape(input_size=[14, 14], in_channels=128, out_channels=256, kernel=5)
- query: Size up a model with vocabulary 50257, 20 heads, d_model 1280 and 36 blocks that reuses its input embedding for the output.
  code: var_1 = nn.transformer_params(layers=36, d_model=1280, heads=20, vocab=50257, tied=True)
- query: Which graphics card is on sale this week?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Count the parameters of a 10-layer transformer with 6 heads.
  code: |-
    var_1 = ask_user(question="What is the hidden size?")
    var_2 = nn.transformer_params(layers=10, d_model=var_1, heads=6)
- query: Check a 3x3 convolution from 32 channels to 48 on 56x56 with padding 1, and then the same with stride 2.
  code: |-
    var_1 = nn.conv2d_shape(input_size=[56, 56], in_channels=32, out_channels=48, kernel=3, padding=1)
    var_2 = nn.conv2d_shape(input_size=[56, 56], in_channels=32, out_channels=48, kernel=3, stride=2, padding=1)
- query: The layer outputs 40 channels and takes in 24. Its stride is 4, its kernel 8, and the input has height 84 and width 112. What is the output size?
  code: var_1 = nn.conv2d_shape(input_size=[84, 112], in_channels=24, out_channels=40, kernel=8, stride=4)
- query: Which is bigger, 4 layers at width 2048 with 32 heads, or width 384 with 6 heads and 48 layers?
  code: |-
    var_1 = nn.transformer_params(layers=4, d_model=2048, heads=32)
    var_2 = nn.transformer_params(layers=48, d_model=384, heads=6)
- query: Give me the parameter count for 2 heads, 3 layers and 128 dimensions, with separate input and output embeddings.
  code: var_1 = nn.transformer_params(layers=3, d_model=128, heads=2, tied=False)
