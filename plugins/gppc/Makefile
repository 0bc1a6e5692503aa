CXXFLAGS ?= -O2

liblandmarks.so: example/Entry.cpp example/Entry.h adapter.cpp ../../lab/abi/include/pathlab.h
	$(CXX) -std=c++17 -Wall -Wextra -Werror $(CXXFLAGS) -shared -fPIC -DPATHLAB_GPPC_OPTIMAL -o $@ example/Entry.cpp adapter.cpp
