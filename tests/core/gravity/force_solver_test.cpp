#include "core/gravity/contacts/sweeps.h"
#include "core/gravity/forces/direct_solver.h"
#include "core/gravity/forces/tree_solver.h"
#include "core/parallel/instruction_sets.h"
#include "core/parallel/thread_pool.h"
#include "tests/support/gravity_play.h"
#include "tests/support/gravity_scenes.h"
#include "tests/support/test_registry.h"

namespace driftless {

class ForceSolverTest : public QObject {
    Q_OBJECT

    static void checkTree(const std::vector<ListedBody>& bodies) {
        const PointCloud cloud(bodies);
        TreeSolver solver(cloud.size());
        const std::vector<Vec2> accelerations = cloud.solve(solver);
        const std::vector<double> errors = cloud.errorsOf(accelerations, 400);
        QCOMPARE_LE(errors[errors.size() / 2], 1e-3);
        QCOMPARE_LE(errors[errors.size() * 99 / 100], 1e-2);
        QCOMPARE_LE(cloud.imbalanceOf(accelerations), 1e-14);
        const double binding = DirectSolver(cloud.size()).binding(cloud.points(), serialExecutor());
        COMPARE_WITHIN(solver.binding(cloud.points(), serialExecutor()), binding, 1e-4 * binding);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("instructionSet");
        for (const std::string& name : availableInstructionSets())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    void init() {
        QFETCH_GLOBAL(QString, instructionSet);
        QVERIFY(useInstructionSet(instructionSet.toStdString()));
    }

    void cleanup() { useInstructionSet({}); }

    void directSumsMatchPlainOnes() {
        DirectSolver solver(800);
        for (const std::size_t count : {800, 2, 3, 7, 8, 9, 17, 256, 257, 513}) {
            const PointCloud cloud(clusteredDisc(count));
            QCOMPARE_LE(cloud.errorsOf(cloud.solve(solver), count).back(), 1e-12);
            COMPARE_WITHIN(solver.binding(cloud.points(), serialExecutor()) / cloud.plainBinding(), 1.0,
                           1e-13);
        }
    }

    void oneBodysPotentialMatchesAPlainSum() {
        BodyStore store(16);
        double expected = 0;
        for (const ListedBody& listed : uniformDisc(13)) {
            Body body{0, listed.position, listed.velocity};
            store.add(body, 0.1);
            if (store.size() > 1 && store.size() <= 11)
                expected += 1 / length(store.alongLine(store.size() - 1, 0.3).position -
                                       store.alongLine(0, 0.3).position);
        }
        QCOMPARE(massOverDistance(store, 11, 0.3, store.body(0, store.alongLine(0, 0.3)), 0), expected);
    }

    void screeningKeepsEverySweepThatTouchesAndFewOthers() {
        SweepColumns sweeps(300);
        sweeps.resize(300);
        for (std::size_t place = 0; place < 300; ++place) {
            const Vec2 start = randomDirection(place, 0) * uniform(place, 1);
            sweeps.set(place, Sweep::between(start, start + randomDirection(place, 2) * uniform(place, 3),
                                             0.02 * uniform(place, 4)));
        }
        int touching = 0;
        int kept = 0;
        for (std::size_t own = 0; own < 200; ++own) {
            const std::size_t count = 1 + own % SweepColumns::mostScreened;
            const std::uint64_t found = sweeps.screen(own, own + 1, count);
            kept += std::popcount(found);
            for (std::size_t number = 0; number < count; ++number) {
                const Sweep other = sweeps[own + 1 + number];
                const Vec2 offset = other.middle - sweeps[own].middle;
                const Vec2 travel = other.halfTravel - sweeps[own].halfTravel;
                const double closest = std::clamp(-dot(offset, travel) / lengthSquared(travel), -1.0, 1.0);
                if (length(offset + travel * closest) <= other.radius + sweeps[own].radius) {
                    ++touching;
                    QVERIFY((found >> number & 1) != 0);
                }
            }
        }
        QCOMPARE_GE(touching, 30);
        QCOMPARE_LE(kept, 2 * touching);
    }

    void theTreeKeepsItsErrorBounds() {
        for (const std::size_t count : {2, 33, 500, 5000}) {
            checkTree(uniformDisc(count));
            checkTree(clusteredDisc(count));
            checkTree(discAroundStar(count));
        }
    }

    void straysDoTheTreeNoHarm() {
        std::vector<ListedBody> bodies = uniformDisc(3000);
        bodies[1].position = {1e12, -1e9};
        checkTree(bodies);
        for (std::size_t index = 2; index < 600; ++index)
            bodies[index].position = randomDirection(4, index) * std::pow(1.3, static_cast<double>(index));
        checkTree(bodies);
    }

    void coincidentBodiesDoTheTreeNoHarm() {
        std::vector<ListedBody> bodies = uniformDisc(3000);
        for (std::size_t index = 0; index < 2000; ++index)
            bodies[index].position = index % 2 == 0 ? Vec2{0.3, 0.1} : bodies[2000 + index / 2].position;
        checkTree(bodies);

        const PointCloud onePoint(std::vector<ListedBody>(3000, {{0.1, 0.7}}));
        TreeSolver solver(onePoint.size());
        QVERIFY(onePoint.solve(solver) == std::vector<Vec2>(onePoint.size()));
    }

    void bodiesOnALineDoTheTreeNoHarm() {
        std::vector<ListedBody> bodies = clusteredDisc(3000);
        for (ListedBody& body : bodies)
            body.position.x = 2;
        checkTree(bodies);
    }

    void threadsChangeNoBit() {
        const PointCloud cloud(clusteredDisc(4500));
        ThreadPool pool(3);
        DirectSolver direct(cloud.size());
        TreeSolver tree(cloud.size());
        for (ForceSolver* solver : std::initializer_list<ForceSolver*>{&direct, &tree}) {
            QVERIFY(cloud.solve(*solver) == cloud.solve(*solver, pool));
            QVERIFY(solver->binding(cloud.points(), serialExecutor()) ==
                    solver->binding(cloud.points(), pool));
        }
    }
};

DRIFTLESS_TEST(ForceSolverTest)

} // namespace driftless

#include "force_solver_test.moc"
