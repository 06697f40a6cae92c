add_library(test_support STATIC)
penstock_sources(test_support support)
target_link_libraries(test_support PUBLIC engine Qt6::Network Qt6::Test)

set(usual_limit 600)
set(long_limit 1500)
if(CMAKE_BUILD_TYPE STREQUAL Debug)
    set(usual_limit 1500)
    set(long_limit 4500)
endif()

# One executable for the named folders, and one ctest entry for each *_test.cpp in them.
function(penstock_tests target)
    add_executable(${target})
    penstock_sources(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE test_support)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
        foreach(file IN LISTS files)
            cmake_path(GET file STEM name)
            add_test(NAME ${name} COMMAND ${target} ${name})
            # Qt Test's own limit of five minutes would cut them short.
            set_tests_properties(${name} PROPERTIES TIMEOUT ${usual_limit}
                ENVIRONMENT "PENSTOCK_SOURCE_DIR=${PROJECT_SOURCE_DIR};QTEST_FUNCTION_TIMEOUT=${long_limit}000")
        endforeach()
    endforeach()
endfunction()

penstock_tests(penstock_tests unit cases conformance stores limits compatibility manual)
target_link_libraries(penstock_tests
    PRIVATE engine Arrow::arrow_shared Parquet::parquet_shared SQLite3::SQLite3 Qt6::Network)

add_dependencies(penstock_tests penstock)
set_tests_properties(killed_transfer_test store_conformance_test PROPERTIES TIMEOUT ${long_limit} COST 1000)

penstock_tests(penstock_database_tests databases)
target_link_libraries(penstock_database_tests PRIVATE Arrow::arrow_shared database_clients)
add_dependencies(penstock_database_tests penstock)

penstock_tests(penstock_service_tests services)

penstock_tests(penstock_cluster_tests cluster)
target_compile_definitions(penstock_cluster_tests PRIVATE PENSTOCK_VERSION="${PROJECT_VERSION}")
target_link_libraries(penstock_cluster_tests PRIVATE Arrow::arrow_shared)
add_dependencies(penstock_cluster_tests penstock)
set_tests_properties(spark_test cluster_copy_test PROPERTIES TIMEOUT ${long_limit} COST 1000)

penstock_tests(penstock_faults faults/campaign faults/destinations faults/injection)
add_library(penstock_disk_steps MODULE)
penstock_sources(penstock_disk_steps faults/preload)
set_target_properties(penstock_disk_steps PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
# It is called while a sanitizer is still starting.
target_compile_options(penstock_disk_steps PRIVATE -fno-sanitize=all)
target_link_libraries(penstock_disk_steps PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(penstock_faults penstock penstock_disk_steps)
set_tests_properties(fault_campaign_test PROPERTIES TIMEOUT ${long_limit} COST 1000)

penstock_tests(penstock_gui_tests gui)
target_link_libraries(penstock_gui_tests PRIVATE ui Qt6::Charts Qt6::DBus)
add_dependencies(penstock_gui_tests penstock)

# The window's drivers lie beside the tests that they serve, and the screenshots use them too.
file(GLOB_RECURSE drivers CONFIGURE_DEPENDS gui/*_driver.cpp gui/*_steps.cpp)
add_library(gui_drivers STATIC ${drivers})
set_target_properties(gui_drivers PROPERTIES UNITY_BUILD ON AUTOMOC OFF AUTOUIC OFF)
target_link_libraries(gui_drivers PUBLIC test_support ui)
get_target_property(gui_sources penstock_gui_tests SOURCES)
list(REMOVE_ITEM gui_sources ${drivers})
set_property(TARGET penstock_gui_tests PROPERTY SOURCES ${gui_sources})
target_link_libraries(penstock_gui_tests PRIVATE gui_drivers)

add_executable(penstock_screenshots)
penstock_sources(penstock_screenshots screenshots)
target_link_libraries(penstock_screenshots PRIVATE gui_drivers)

add_executable(penstock_bench)
penstock_sources(penstock_bench bench)
target_link_libraries(penstock_bench PRIVATE test_support ui)

add_library(test_containers STATIC)
penstock_sources(test_containers containers)
target_link_libraries(test_containers PUBLIC engine Arrow::arrow_shared)

target_link_libraries(penstock_tests PRIVATE test_containers)
set_tests_properties(limits_test PROPERTIES TIMEOUT ${long_limit})

add_executable(penstock_fuzz)
penstock_sources(penstock_fuzz fuzz)
target_link_libraries(penstock_fuzz PRIVATE test_containers LibXml2::LibXml2)
add_test(NAME fuzz_test COMMAND penstock_fuzz --seed 1 --count 2000)
set_tests_properties(fuzz_test PROPERTIES TIMEOUT ${long_limit} ENVIRONMENT ARROW_DEFAULT_MEMORY_POOL=system)

add_library(qt_handovers OBJECT EXCLUDE_FROM_ALL)
penstock_sources(qt_handovers sanitizers)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize=thread)
    file(READ sanitizers/qt_handovers.cpp handovers)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" wrapped "${handovers}")
    list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
    foreach(target penstock penstock_tests penstock_gui_tests)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:qt_handovers>)
        target_link_options(${target} PRIVATE ${wrapped})
    endforeach()
endif()
