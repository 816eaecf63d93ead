tools:
- name: getMyAccount
  description: "Gets the customer's saved details."
  read_only: true
  parameters: {}
  returns: {properties: {addressId: string, zipCode: string, credit: number}}
- name: searchRestaurants
  description: "Finds restaurants, best rated first."
  read_only: true
  parameters:
    name: {type: string, description: "Restaurant name."}
    cuisine: {type: string, description: "Type of food."}
    zipCode: {type: string, description: "Delivery ZIP code."}
    openNow: {type: boolean, description: "Only those now open."}
  returns: {type: array, items: {properties: {restaurantId: string, name: string}}}
- name: trackOrder
  description: "Shows an order's progress."
  read_only: true
  parameters:
    orderId: {type: string, required: true, description: "Order ID."}
  returns: {properties: {restaurantId: string, courierId: string, minutesAway: integer}}
- name: placeOrder
  description: "Orders a dish."
  parameters:
    restaurantId: {type: string, required: true, description: "Restaurant ID."}
    dish: {type: string, required: true, description: "Menu item."}
    quantity: {type: integer, description: "Default is 1."}
    addressId: {type: string, description: "Delivery address ID, omitted for pickup."}
  returns: {properties: {orderId: string, total: number}}
- name: messageCourier
  description: "Texts a courier."
  parameters:
    courierId: {type: string, required: true, description: "Courier ID."}
    text: {type: string, required: true, description: "Message."}
  returns: {properties: {delivered: boolean}}
- name: saveFavorite
  description: "Saves a restaurant as a favorite."
  parameters:
    restaurantId: {type: string, required: true, description: "Restaurant ID."}
  returns: {properties: {favoriteCount: integer}}
requests:
- query: "Where is order 8841-KD right now?"
  code: |-
    var_1 = trackOrder(orderId="8841-KD")
- query: "Order 2 of the pad see ew from restaurant r_3308 to address ad_71."
  code: |-
    var_1 = placeOrder(restaurantId="r_3308", dish="pad see ew", quantity=2, addressId="ad_71")
- query: "Is there a restaurant called Casa Oaxaca on here?"
  code: |-
    var_1 = searchRestaurants(name="Casa Oaxaca")
- query: "Tell the driver of order 2290-BB \"Use the side door\"."
  code: |-
    var_1 = trackOrder(orderId="2290-BB")
    var_2 = messageCourier(courierId=var_1.courierId, text="Use the side door")
- query: "Get a margherita pizza from Tony's Brick Oven delivered to my saved address."
  code: |-
    var_1 = searchRestaurants(name="Tony's Brick Oven")
    var_2 = getMyAccount()
    var_3 = placeOrder(restaurantId=var_1[0].restaurantId, dish="margherita pizza", addressId=var_2.addressId)
- query: "Korean places in my zip"
  code: |-
    var_1 = getMyAccount()
    var_2 = searchRestaurants(cuisine="Korean", zipCode=var_1.zipCode)
- query: "We had 6 people over last night and even Uncle Lou loved the food. I forget the name of the place, but the order was 5127-QA. Can you add it to my favorites?"
  code: |-
    var_1 = trackOrder(orderId="5127-QA")
    var_2 = saveFavorite(restaurantId=var_1.restaurantId)
- query: "In 60614, favorite the top four Ethiopian restaurants."
  code: |-
    var_1 = searchRestaurants(cuisine="Ethiopian", zipCode="60614")
    for loop_var in var_1[:4]:
        temp_1 = saveFavorite(restaurantId=loop_var.restaurantId)
- query: "Save every Greek spot that's currently serving to my favorites."
  code: |-
    var_1 = searchRestaurants(cuisine="Greek", openNow=True)
    for loop_var in var_1:
        temp_1 = saveFavorite(restaurantId=loop_var.restaurantId)
- query: "If 7703-MX is under five minutes away, text the courier \"Coming down now\"."
  code: |-
    var_1 = trackOrder(orderId="7703-MX")
    if var_1.minutesAway < 5:
        temp_1 = messageCourier(courierId=var_1.courierId, text="Coming down now")
- query: "Check how much credit I have and save r_9014 as a favorite."
  code: |-
    var_1 = getMyAccount()
    var_2 = saveFavorite(restaurantId="r_9014")
- query: "Send a message to courier c_5521 for me."
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = messageCourier(courierId="c_5521", text=var_1)
