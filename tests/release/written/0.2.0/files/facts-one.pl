size(3,4).

wall(1,2).
wall(2,4).
wall(3,1).

wall_num(1,2,1).
wall_num(3,1,2).

light(1,3).
