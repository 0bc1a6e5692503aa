CFLAGS ?= -O2
INCLUDE = ../../lab/abi/include

libc_bfs.so: bfs.c $(INCLUDE)/pathlab.h
	$(CC) -std=c11 -Wall -Wextra -Werror $(CFLAGS) -shared -fPIC -I$(INCLUDE) -o $@ bfs.c
