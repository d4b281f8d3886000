size(3,4).

wall(1,2).
wall(2,4).
wall(3,1).

wall_num(1,2,1).
wall_num(3,1,2).

% ---- next puzzle ----
size(3,4).

wall(1,2).
wall(2,4).
wall(3,1).

wall_num(1,2,1).
wall_num(3,1,2).

light(1,3).

% ---- next puzzle ----
size(3,4).

wall(1,2).
wall(2,4).
wall(3,1).

wall_num(1,2,1).
wall_num(3,1,2).

light(1,3).
light(2,1).
light(3,2).

% ---- next puzzle ----
size(2,30).

wall(1,29).
wall(1,30).
wall(2,1).
wall(2,3).
wall(2,30).

wall_num(1,29,0).
wall_num(2,3,3).
wall_num(2,30,4).

% ---- next puzzle ----
size(2,2).
