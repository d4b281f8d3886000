size(3,4).

wall(1,2).
wall(2,4).
wall(3,1).

wall_num(1,2,1).
wall_num(3,1,2).

% ---- next puzzle ----
size(0,0). % unreadable: <stdin>:7: found '!' in column 2, expected _ X * or a digit

% ---- next puzzle ----
size(2,2).
