/* The linker sends the library's allocations through here, to count them and to fail one. */
#ifndef TESTS_FAULTS_ALLOCATIONS_H
#define TESTS_FAULTS_ALLOCATIONS_H

/* Starts counting again. Allocation number `failing` (from 1; 0 for none) will fail. */
void fail_allocation(long failing);
long allocations_made(void);
long blocks_in_use(void);

#endif
