tools:
- name: vision.iou
  description: Compute the intersection over union of two bounding boxes.
  read_only: true
  parameters:
    predicted: {type: object, required: true, properties: {x: number, y: number, w: number, h: number}, description: The predicted box.}
    truth: {type: object, required: true, properties: {x: number, y: number, w: number, h: number}, description: The ground truth box.}
- name: vision.detect
  description: Detect objects in one image.
  read_only: true
  parameters:
    image: {type: string, required: true, description: The image path or URL.}
    classes: {type: array, items: {enum: [person, car, bicycle, dog, cat, truck]}, description: The classes to look for. Default is all.}
    min_confidence: {type: number, description: The lowest score to keep from 0 to 1.}
requests:
- query: Find the people and bikes in street_0042.jpg.
  code: var_1 = vision.detect(image="street_0042.jpg", classes=["person", "bicycle"])
- query: The true box is at (10, 20) with size 100x50, and my model predicted one at (14, 18) with size 96x55. What is the IoU?
  code: |-
    var_1 = vision.iou(predicted={"x": 14, "y": 18, "w": 96, "h": 55}, truth={"x": 10, "y": 20, "w": 100, "h": 50})
- query: Detect objects in https://img.example.com/c/8Zk1q.png, keeping only those that are at least 85% certain.
  code: var_1 = vision.detect(image="https://img.example.com/c/8Zk1q.png", min_confidence=0.85)
- query: Look for cars and trucks in cam1.jpg, cam2.jpg and cam3.jpg.
  code: |-
    var_1 = vision.detect(image="cam1.jpg", classes=["car", "truck"])
    var_2 = vision.detect(image="cam2.jpg", classes=["car", "truck"])
    var_3 = vision.detect(image="cam3.jpg", classes=["car", "truck"])
- query: Is there a puppy in yard.png?
  code: var_1 = vision.detect(image="yard.png", classes=["dog"])
- query: Score the predictions [5, 5, 40, 30] and [8, 2, 36, 34] against the label [6, 4, 38, 32]. All are x, y, w, h.
  code: |-
    var_1 = vision.iou(predicted={"x": 5, "y": 5, "w": 40, "h": 30}, truth={"x": 6, "y": 4, "w": 38, "h": 32})
    var_2 = vision.iou(predicted={"x": 8, "y": 2, "w": 36, "h": 34}, truth={"x": 6, "y": 4, "w": 38, "h": 32})
- query: Read the text on the sign in street_0042.jpg.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Both boxes start at the origin. The prediction is 60 high and 25 wide, and the annotation is 30 wide and 70 high. How much do they overlap?
  code: |-
    var_1 = vision.iou(predicted={"x": 0, "y": 0, "w": 25, "h": 60}, truth={"x": 0, "y": 0, "w": 30, "h": 70})
- query: Detect pedestrians in night.jpg at a threshold of 0.3, then the same at 0.6.
  code: |-
    var_1 = vision.detect(image="night.jpg", classes=["person"], min_confidence=0.3)
    var_2 = vision.detect(image="night.jpg", classes=["person"], min_confidence=0.6)
- query: What objects are in frames/000917.bmp?
  code: var_1 = vision.detect(image="frames/000917.bmp")
- query: Check sofa.jpg for cats and dogs, and gate.jpg for anything scoring 0.5 or more.
  code: |-
    var_1 = vision.detect(image="sofa.jpg", classes=["cat", "dog"])
    var_2 = vision.detect(image="gate.jpg", min_confidence=0.5)
- query: Calculate IoU for prediction x=0.21, y=0.4, w=0.3, h=0.15 and ground truth h=0.18, w=0.28, y=0.38, x=0.25.
  code: |-
    var_1 = vision.iou(predicted={"x": 0.21, "y": 0.4, "w": 0.3, "h": 0.15}, truth={"x": 0.25, "y": 0.38, "w": 0.28, "h": 0.18})
