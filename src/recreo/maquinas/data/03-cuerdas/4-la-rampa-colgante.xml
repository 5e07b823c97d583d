<?xml version="1.0" ?>
<Stage setting="jungle" gravity="9.8" maxtime="0" a="119880" b="60" c="7270" d="8" width="1000" height="700" format="2" id="80f95d7c-0273-53fc-a757-da67480762f4" name="La rampa colgante" hint="Los puntos fijos más altos están fuera de la cueva. ¿Podrá una cuerda llegar hasta ellos?" hint2="Las cuerdas y las barras pasan por detrás de la roca sin chocar. Las plataformas y la pelota sí chocan con ella." hint3="Saca una rampa de cada punto fijo de la cueva, por debajo de su aro. Ata cada punta a un poste, por detrás del techo." idea="Las cuerdas y las barras pasan por detrás de la roca: la tensión lleva el peso de cada rampa hasta los postes de afuera.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="520" minlength="40" number="4" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="250" minlength="40" number="3" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="890" posy="290" radiusposx="905" radiusposy="290" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="850" posy="615" radiusposx="905" radiusposy="615" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="800" posy="330" radiusposx="810" radiusposy="330" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="510" posy="490" radiusposx="520" radiusposy="490" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="580" posy="70" radiusposx="590" radiusposy="70" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="720" posy="70" radiusposx="730" radiusposy="70" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="190"/>
            <Vertex posx="90" posy="150"/>
            <Vertex posx="200" posy="165"/>
            <Vertex posx="310" posy="135"/>
            <Vertex posx="430" posy="150"/>
            <Vertex posx="540" posy="140"/>
            <Vertex posx="566" posy="118"/>
            <Vertex posx="570" posy="72"/>
            <Vertex posx="590" posy="72"/>
            <Vertex posx="596" posy="120"/>
            <Vertex posx="625" posy="142"/>
            <Vertex posx="680" posy="140"/>
            <Vertex posx="705" posy="118"/>
            <Vertex posx="710" posy="72"/>
            <Vertex posx="730" posy="72"/>
            <Vertex posx="736" posy="120"/>
            <Vertex posx="770" posy="145"/>
            <Vertex posx="880" posy="125"/>
            <Vertex posx="1000" posy="145"/>
            <Vertex posx="1000" posy="700"/>
            <Vertex posx="720" posy="700"/>
            <Vertex posx="750" posy="650"/>
            <Vertex posx="738" posy="598"/>
            <Vertex posx="752" posy="592"/>
            <Vertex posx="790" posy="650"/>
            <Vertex posx="850" posy="668"/>
            <Vertex posx="910" posy="650"/>
            <Vertex posx="945" posy="580"/>
            <Vertex posx="925" posy="500"/>
            <Vertex posx="945" posy="430"/>
            <Vertex posx="900" posy="375"/>
            <Vertex posx="830" posy="352"/>
            <Vertex posx="797" posy="336"/>
            <Vertex posx="803" posy="324"/>
            <Vertex posx="930" posy="296"/>
            <Vertex posx="940" posy="260"/>
            <Vertex posx="900" posy="228"/>
            <Vertex posx="820" posy="222"/>
            <Vertex posx="770" posy="245"/>
            <Vertex posx="735" posy="222"/>
            <Vertex posx="660" posy="228"/>
            <Vertex posx="630" posy="250"/>
            <Vertex posx="600" posy="224"/>
            <Vertex posx="500" posy="220"/>
            <Vertex posx="455" posy="248"/>
            <Vertex posx="420" posy="222"/>
            <Vertex posx="330" posy="235"/>
            <Vertex posx="270" posy="280"/>
            <Vertex posx="255" posy="340"/>
            <Vertex posx="290" posy="395"/>
            <Vertex posx="370" posy="445"/>
            <Vertex posx="507" posy="484"/>
            <Vertex posx="514" posy="496"/>
            <Vertex posx="470" posy="530"/>
            <Vertex posx="420" posy="550"/>
            <Vertex posx="395" posy="620"/>
            <Vertex posx="430" posy="700"/>
            <Vertex posx="0" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="610" posy="340" radiusposx="650" radiusposy="340" radius="40" maxradius="0" minradius="0"/>
        <Checkpoint posx="710" posy="495" radiusposx="750" radiusposy="495" radius="40" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
