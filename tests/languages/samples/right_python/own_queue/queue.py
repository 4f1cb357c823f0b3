class Fifo(list):
    pass
