/* The cost of any process at all. */
int main(void) {
    return 0;
}
