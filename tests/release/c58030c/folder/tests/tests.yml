# tests/tests.yml, written by parlance export.
a cake is ordered:
  turns:
  - customer: I want to order a cake
    task: order_cake
    awaiting: count
  - customer: '2'
    awaiting: flavour
  - customer: choc
    says: Order 2 chocolate cakes
  - customer: 'yes'
    says: Ordered
    task: none
