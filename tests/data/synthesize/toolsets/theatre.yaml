# Cryptic names that descriptions explain, prescribed forms, and look-ups of every kind.
- name: WhoAmI
  description: Patron ID of whoever is signed in.
  read_only: true
  returns: str
- name: FindPatron
  description: Finds a patron by name.
  read_only: true
  parameters:
    Name: {type: str, required: true}
  returns: {properties: {PatronId: str, Member: bool}}
- name: FindPerformance
  description: The performance of a show on one day.
  read_only: true
  parameters:
    Title: {type: str, required: true}
    Date: {type: str, required: true, description: DD/MM/YYYY}
  returns: {properties: {PerformanceId: str, SeatsLeft: int}}
- name: BookSeats
  description: Books seats for a performance.
  parameters:
    PerformanceId: {type: str, required: true, description: e.g. PF-310}
    PatronId: {type: str, required: true, description: Such as P0042}
    Seats: {type: int, required: true}
    Area: {enum: [front_stalls, dress_circle]}
  returns: {properties: {OrderNo: str}}
- name: ord_ls
  description: Orders of a patron, newest first.
  read_only: true
  parameters:
    PatronId: {type: str, required: true}
  returns:
    properties:
      items: {type: list, items: {type: dict, properties: {OrderNo: str, Total: float}}}
- name: ord_rfnd
  description: Refunds an order.
  parameters:
    OrderNo: {type: str, required: true, description: Order numbers begin with OR-}
    Cents: {type: int}
- name: performance_delay
  description: Holds the curtain of a performance.
  parameters:
    PerformanceId: {type: str, required: true}
    Minutes: {type: int, required: true}
- name: SetDiscount
  description: Sets the discount of a performance.
  parameters:
    PerformanceId: {type: str, required: true}
    Rate: {type: float, required: true, description: A fraction from 0 to 1}
