<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="127440" b="60" c="10465" d="11" width="1400" height="700" hold="2" format="2" id="c54adeca-0b63-5284-a9a7-4b32009a4355" name="¡Sin frenos!" hint="La pelota baja sin frenos y la cueva queda atrás. ¿Qué le pasa a una pelota que rueda cuesta arriba?" hint2="Al subir pierde rapidez, se detiene y regresa. La rampa debe seguir más allá del aro." hint3="Desde la cueva, sube tres plataformas, cada vez más empinadas, por debajo del aro. Apuntala cada una en su roca." idea="Al subir, la energía del movimiento se convierte en energía de altura. Así frenan las rampas para camiones.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="240" minlength="40" number="5" price="20"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="195" minlength="60" number="4" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="90" posy="220" radiusposx="105" radiusposy="220" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="410" posy="530" radiusposx="460" radiusposy="530" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="640" posy="480" radiusposx="650" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="830" posy="630" radiusposx="840" radiusposy="630" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1010" posy="590" radiusposx="1020" radiusposy="590" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1190" posy="520" radiusposx="1200" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="150"/>
            <Vertex posx="45" posy="170"/>
            <Vertex posx="70" posy="232"/>
            <Vertex posx="200" posy="310"/>
            <Vertex posx="340" posy="375"/>
            <Vertex posx="480" posy="412"/>
            <Vertex posx="620" posy="420"/>
            <Vertex posx="610" posy="436"/>
            <Vertex posx="500" posy="445"/>
            <Vertex posx="400" posy="440"/>
            <Vertex posx="345" posy="480"/>
            <Vertex posx="340" posy="540"/>
            <Vertex posx="380" posy="575"/>
            <Vertex posx="450" posy="575"/>
            <Vertex posx="520" posy="510"/>
            <Vertex posx="636" posy="478"/>
            <Vertex posx="646" posy="492"/>
            <Vertex posx="620" posy="560"/>
            <Vertex posx="660" posy="630"/>
            <Vertex posx="650" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="760" posy="700"/>
            <Vertex posx="800" posy="650"/>
            <Vertex posx="830" posy="632"/>
            <Vertex posx="870" posy="670"/>
            <Vertex posx="950" posy="665"/>
            <Vertex posx="985" posy="610"/>
            <Vertex posx="1010" posy="592"/>
            <Vertex posx="1050" posy="640"/>
            <Vertex posx="1120" posy="620"/>
            <Vertex posx="1160" posy="550"/>
            <Vertex posx="1190" posy="522"/>
            <Vertex posx="1230" posy="580"/>
            <Vertex posx="1300" posy="560"/>
            <Vertex posx="1350" posy="470"/>
            <Vertex posx="1400" posy="450"/>
            <Vertex posx="1400" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="1030" posy="340" radiusposx="1070" radiusposy="340" radius="40" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
